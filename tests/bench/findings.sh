#!/bin/sh
# The runs behind docs/findings.md. Node budgets make them the same on every machine.
set -eu

computers="--players ai --nodes 1500 --seed 1"
football="--set setup=standard --openings 2"

show() {
    printf '\n$ parlor %s\n' "$*"
    "$PARLOR" "$@"
}

# shellcheck disable=SC2086 # the flags above are several words
{
    show sim yale-harvard --set setup=standard --games 10000 --seed 1
    show compare yale-harvard yale-harvard-forward-pass yale-harvard-short-holds $football $computers --games 200
    show sim yale-harvard-three-touchdowns $football $computers --games 50
    show sim kriegspiel-junior --games 10000 --seed 1
    show sim kriegspiel-junior-4 --games 2000 --seed 1
    show compare kriegspiel-junior kriegspiel-junior-flanking kriegspiel-junior-columns $computers --games 200
    show sim kriegspiel-junior --players ai --nodes 1500 --seed 4 --games 600
    show sim little-people $computers --games 400
    show sim little-people --players ai --nodes 1500 --seed 4 --games 1000
}
