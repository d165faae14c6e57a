"""Make the shipped puzzles from a seed, or check every one by a plain search on the rules."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from pasang.lab import parallel
from pasang.system.workers import cores
from pasang.training.puzzles import collection
from tools.puzzles import checking, mining

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("job", choices=["mine", "check"])
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--lots", type=int, default=mining.LOTS, help="of a hundred games each")
parser.add_argument("--folder", type=Path, default=Path("build/puzzles"), help="for work so far")

if __name__ == "__main__":
    options = parser.parse_args()
    if options.job == "mine":
        mined = mining.mine(options.folder, options.seed, options.lots, cores())
        collection.PATH.write_bytes("".join(f"{puzzle}\n" for puzzle in mined).encode())
        for (kind, moves), count in sorted(Counter(p.goal[:2] for p in mined).items()):
            print(f"{kind} in {moves}: {count}")
    else:
        puzzles = collection.shipped()
        faults = list(filter(None, parallel.in_order(checking.fault, puzzles, cores())))
        print(*faults, f"{len(puzzles)} puzzles, {len(faults)} faults", sep="\n")
        sys.exit(bool(faults))
