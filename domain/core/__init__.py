"""What every game shares: the log, dice, clocks, prompts, the table and the timeline."""
