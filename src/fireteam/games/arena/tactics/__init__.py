"""What bots know of Arena: the candidates worth weighing, and a position as inputs."""
