class Solution:
    def combinationSum(self, candidates, target):
        answer = []
        stack = [(0, [])]
        while stack:
            total, numbers = stack.pop()
            if total == target:
                numbers.sort()
                if numbers not in answer:
                    answer.append(numbers)
            elif total < target:
                for number in candidates:
                    stack.append((total + number, [*numbers, number]))
        return answer
