"""What a bot's author does on their own machine: start a bot, play it, and compare versions."""
