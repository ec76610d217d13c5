def find_words(rows, words):
    open_words, answer = set(words), []
    longest = 9 if bug("nine_letters_at_most") else 10
    alive = Counter(w[:n] for w in words for n in range(1, min(len(w), longest) + 1))
    met, R, C = set(), len(rows), len(rows[0])
    for start in product(range(R), range(C)):
        todo, pushed = [(rows[start[0]][start[1]], (start,))], {start}
        while todo:
            text, route = todo.pop()
            if not alive.get(text):
                continue
            if bug("cached_without_path"):
                if (text, route[-1]) in met:
                    continue
                met.add((text, route[-1]))
            if text in open_words and not (bug("one_letter_words_missed") and len(text) == 1):
                answer.append(text)
                if not bug("mark_not_cleared"):
                    open_words.remove(text)
                    alive.subtract(text[:n] for n in range(1, len(text) + 1))
                if bug("prefixes_all_dropped"):
                    alive[text[0]] = 0
            if bug("stops_at_first_word") and text in answer:
                continue
            barred = () if bug("cell_reused") else route[-2:] if bug("only_last_cell_barred") else route
            i, j = route[-1]
            for p, q in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if p >= R or q >= C or (p < -R or q < -C if bug("wraps_around") else min(p, q) < 0):
                    continue
                if (p, q) in (pushed if bug("cell_not_given_back") else barred):
                    continue
                if alive.get(text + rows[p][q]):
                    pushed.add((p, q))
                    todo.append((text + rows[p][q], route + ((p, q),)))
                    if bug("first_neighbour_only"):
                        break
    return answer
