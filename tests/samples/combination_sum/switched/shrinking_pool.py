class Solution:
    def combinationSum(self, candidates, target):
        def ways(pool, acc):
            gap = target - sum(acc)
            if not gap:
                yield acc if bug("path_not_copied") else [*acc]
            for k, c in enumerate(pool):
                if c <= gap:
                    rest = pool[k + bug("each_used_once") :]
                    acc.append(c)
                    yield from ways(pool if bug("repeats_in_another_order") else rest, acc)
                    del acc[-1]
                elif bug("stops_on_unsorted"):
                    return

        if bug("target_itself_filtered_out"):
            candidates = [c for c in candidates if c < target]
        return list(ways(candidates, []))
