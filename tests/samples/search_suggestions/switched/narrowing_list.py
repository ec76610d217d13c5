class Solution:
    def suggestedProducts(self, products, searchWord):
        if bug("sorted_by_length"):
            products.sort(key=lambda p: (len(p), p))
        elif not bug("products_not_sorted"):
            products.sort()
        answer, depth = [], 0
        for letter in searchWord:
            matching = [p for p in products if p[depth : depth + 1] == letter]
            answer.append(matching if bug("more_than_three") else matching[:3])
            if not matching and bug("stops_at_a_miss"):
                return answer
            if matching or not bug("goes_on_after_a_miss"):
                products = matching
                depth += 1
        return answer
