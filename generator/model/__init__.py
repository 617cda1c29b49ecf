"""Games, characters, dice and odds. Nothing here reads or writes a file."""
