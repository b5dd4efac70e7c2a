"""The grammar of random scripts. A rule is a list of alternatives, in which <name> stands for one of another rule's."""
