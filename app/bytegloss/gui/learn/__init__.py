"""Teaching: lessons, presenting, and the commands that make handouts."""
