"""Perfect play in a game's last round, for the final difference in points.

A *lead* is the Heroes' points less the Mastermind's. A *deed* is a walk and one other step.
"""
