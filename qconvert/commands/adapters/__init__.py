"""What each command does when its source is an adapter."""
