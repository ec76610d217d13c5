"""Rebuild scowl.txt.gz and NOTICE from Debian's wamerican-huge, which is SCOWL up to size 80.

sudo apt install wamerican-huge && python judge/solver/words/build.py
"""

import gzip
import re
from pathlib import Path

HERE = Path(__file__).parent
WORDS = Path("/usr/share/dict/american-english-huge")
NOTICE = Path("/usr/share/doc/wamerican-huge/copyright")


def main() -> None:
    # Names, possessives and accented words are not played.
    words = sorted(set(re.findall(r"(?m)^[a-z]{3,}$", WORDS.read_text(encoding="utf-8"))))
    (HERE / "scowl.txt.gz").write_bytes(gzip.compress("\n".join(words).encode(), mtime=0))
    (HERE / "NOTICE").write_bytes(NOTICE.read_bytes())
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
