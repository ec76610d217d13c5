"""Getting many variants of one text ready to run: loaded as scripts, or compiled together."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager

from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.variants import Region, Variants
from judge.diagnosis.syntax.code import Code
from judge.judging.worker import Worker
from judge.model.repair import Cost
from judge.model.submission import Submission

_SCRIPTS_AT_ONCE, _VARIANTS_A_BUILD = 80, 500
_BYTES_A_BUILD = 90_000
"""Java allows a method 64 kB of bytecode, and a byte of source makes much less than one."""
_MOST_REBUILDS, _MOST_SPLITS, _MOST_BUILT_ALONE = 4, 2, 6

Loaded = list[tuple[Worker, Mapping[int, int | str]]]
"""Each worker, with the variants that it can run, by their places in a batch."""


class Builder:
    """It may be used from several threads."""

    def __init__(self, submission: Submission, stack: ExitStack) -> None:
        """The workers that can load any script are kept until `stack` is closed."""
        self._submission, self._stack, self._idle = submission, stack, list[Worker]()
        self.is_script = submission.language.is_script

    @contextmanager
    def loaded(self, variants: Variants, batch: Sequence[Edit]) -> Iterator[Loaded]:
        """The text without any edit has the place after the last."""
        with ExitStack() as stack:
            if variants.code.dialect.shared_build:
                yield self._built(variants, batch, stack)
                return
            worker = self._idle.pop() if self._idle else self._another_worker()
            stack.callback(self._idle.append, worker)
            texts = [*(variants.whole(each.changes) for each in batch), variants.whole([])]
            scripts = enumerate(variants.code.dialect.as_scripts(texts))
            yield [(worker, {place: script for place, script in scripts if script})]

    def _another_worker(self) -> Worker:
        return self._stack.enter_context(open_copy(self._submission, self._submission.source.text))

    def _built(self, variants: Variants, batch: Sequence[Edit], stack: ExitStack) -> Loaded:
        regions = {n: variants.regions(each.changes) for n, each in enumerate(batch, 1)}
        together = {number: each for number, each in regions.items() if each}
        loaded = (
            self._shared(variants, together, len(batch), stack) if together or not batch else []
        )
        for number in regions.keys() - together.keys():
            text = variants.whole(batch[number - 1].changes)
            loaded.append((self._build(variants.code, text, stack), {number - 1: 0}))
        return loaded

    def _shared(
        self,
        variants: Variants,
        regions: dict[int, dict[Region, str]],
        unedited: int,
        stack: ExitStack,
        splits: int = _MOST_SPLITS,
    ) -> Loaded:
        """Variants that do not compile are found by the lines of the errors, and left out."""
        for _ in range(_MOST_REBUILDS):
            text, owners = variants.shared(regions)
            worker = self._build(variants.code, text, stack)
            if worker.refused_lines is None:
                return [(worker, {unedited: 0, **{number - 1: number for number in regions}})]
            broken = {owners[n - 1] for n in worker.refused_lines if 0 < n <= len(owners)} - {0}
            if not broken:
                break
            regions = {number: each for number, each in regions.items() if number not in broken}
        listed, loaded = list(regions.items()), Loaded()
        if splits and len(listed) > 1:
            for half in listed[: len(listed) // 2], listed[len(listed) // 2 :]:
                loaded += self._shared(variants, dict(half), unedited, stack, splits - 1)
        return loaded

    def _build(self, code: Code, text: str, stack: ExitStack) -> Worker:
        assert code.dialect.shared_build
        return stack.enter_context(
            open_copy(self._submission, text, code.dialect.shared_build.prepare)
        )


def batches(variants: Variants, edits: Sequence[Edit]) -> Iterator[list[Edit]]:
    """In about the same order, as many at a time as can be built together."""
    if not variants.code.dialect.shared_build:
        for start in range(0, len(edits), _SCRIPTS_AT_ONCE):
            yield list(edits[start : start + _SCRIPTS_AT_ONCE])
        return
    regions = {id(each): variants.regions(each.changes) for each in edits}
    # Each of these costs a build, so only the likeliest go before the others.
    alone = [each for each in edits if regions[id(each)] is None][:_MOST_BUILT_ALONE]
    likely = [each for each in alone if each.cost <= Cost.LIKELY]
    if likely:
        yield [likely.pop(0)]
    batch, size = list[Edit](), 0
    for edit in edits:
        if (own := regions[id(edit)]) and variants.parses(edit.changes):
            batch.append(edit)
            size += sum(map(len, own.values()))
        if batch and (
            size > _BYTES_A_BUILD or len(batch) == _VARIANTS_A_BUILD or edit is edits[-1]
        ):
            yield batch
            yield from ([each] for each in likely)
            batch, size, likely = [], 0, []
    yield from ([each] for each in alone if Cost.LIKELY < each.cost <= Cost.UNLIKELY)
