"""Arena: free movement and dice, without a grid."""
