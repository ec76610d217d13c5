# Maximum XOR
#
# You have a list of whole numbers. Choose two of them so that their XOR is as large as possible,
# and return that XOR. You may choose the same number twice.
#
# XOR, written ^, compares two numbers bit by bit. A bit of the result is 1 where the two bits
# differ, and 0 where they are the same.
#
# Example:
#
#     nums = [12, 9, 2, 13]
#
#     13 = 1101
#      2 = 0010
#          1111 = 15
#
#     nums            answer  why
#     [12, 9, 2, 13]  15      13 and 2 differ in all four bits.
#     [9, 12, 4]      13      The best pair is 9 and 4. The largest number is not in it.
#     [7]             0       The only choice is 7 with itself.
#
# Bounds:
#
# - numbers: 1 to 200,000
# - each number: 0 to 2,147,483,647


class Solution:
    def findMaximumXOR(self, nums: list[int]) -> int:
        raise NotImplementedError
