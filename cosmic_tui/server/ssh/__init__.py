"""The door for `ssh`."""
