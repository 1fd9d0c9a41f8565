"""What each engine does with a checkpoint. The rules are data, in rules/."""
