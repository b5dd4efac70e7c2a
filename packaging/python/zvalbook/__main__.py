"""`python -m zvalbook`, for where the folder of the command is not on PATH."""

from zvalbook import main

main()
