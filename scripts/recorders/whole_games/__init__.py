"""Records games, and what a release answers about them, for tests/suite/compatibility to hold later releases to.

    export ORDERLY=path/to/released/orderly
    python3 -m scripts.recorders.whole_games play tests/fixtures/revision-N
    python3 -m scripts.recorders.whole_games read tests/fixtures/format-N

`play` is for a release with a new revision of any rules. For each ruleset it writes a database of the games in
plans.py, and a line of answers for each game. It then lists the types of command, event and correction in no game.
`read` adds such answers to the folder that scripts/recorders/format-fixture wrote. Neither replaces a file.
"""
