"""What organisers do to competitions, members, matches and accounts."""
