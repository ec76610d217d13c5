package javafx.util;

import java.util.AbstractMap;

/** The Pair that LeetCode offers. Map.Entry already has its methods. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
