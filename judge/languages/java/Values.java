package gridkata;

import java.lang.reflect.*;
import java.util.*;

/** Between JSON and whichever Java types a submission declares. */
final class Values {
    /** A value that is JSON already. */
    record Written(String json) {}

    private final String text;
    private int at;

    private Values(String text) {
        this.text = text;
    }

    /** The judge's JSON, which has no spaces, as lists, strings, longs and booleans. */
    static Object read(String text) {
        return new Values(text).next();
    }

    private Object next() {
        char first = text.charAt(at++);
        if (first == '"') return restOfString();
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            while (text.charAt(at) != ']') {
                if (!items.isEmpty()) at++;
                items.add(next());
            }
            at++;
            return items;
        }
        int start = at - 1;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        return first == 't' || first == 'f' ? (Object) (first == 't') : Long.valueOf(text.substring(start, at));
    }

    private String restOfString() {
        StringBuilder letters = new StringBuilder();
        for (char letter; (letter = text.charAt(at++)) != '"'; letters.append(letter)) {
            if (letter != '\\') continue;
            letter = text.charAt(at++);
            if (letter == 'u') letter = (char) Integer.parseInt(text.substring(at, at += 4), 16);
            else if ("bfnrt".indexOf(letter) >= 0) letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
        }
        return letters.toString();
    }

    /** The type of an array's or a list's items, or null. */
    static Type itemOf(Type type) {
        if (type instanceof Class<?> plain) return plain.getComponentType();
        boolean isList = type instanceof ParameterizedType generic
            && ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class);
        return isList ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
    }

    static boolean fits(Type type, String shape) {
        if (type == String.class) return shape.equals("string") || shape.equals("char") || shape.equals("char[]");
        if (shape.endsWith("[]")) return itemOf(type) != null && fits(itemOf(type), shape.substring(0, shape.length() - 2));
        if (shape.equals("char")) return type == char.class || type == Character.class;
        if (shape.equals("bool")) return type == boolean.class || type == Boolean.class;
        return shape.equals("int") && (type == int.class || type == Integer.class || type == long.class);
    }

    /** A fresh copy of the data, as a type that fits it. */
    static Object as(Type type, Object data) {
        if (data instanceof Long number) return type == long.class ? data : (Object) number.intValue();
        if (data instanceof String text) return type == String.class ? data : (Object) text.charAt(0);
        if (!(data instanceof List<?> items)) return data;
        if (type == String.class) return String.join("", items.toArray(new String[0]));
        Type itemType = itemOf(type);
        List<Object> list = new ArrayList<>(items.size());
        for (Object item : items) list.add(as(itemType, item));
        if (!(type instanceof Class)) return list;
        Object array = Array.newInstance((Class<?>) itemType, list.size());
        if (array instanceof Object[] objects) return list.toArray(objects);
        for (int i = 0; i < list.size(); i++) Array.set(array, i, list.get(i));
        return array;
    }

    static String write(Object value) {
        return write(value, new StringBuilder()).toString();
    }

    private static StringBuilder write(Object value, StringBuilder out) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Long) {
            return out.append(value);
        }
        if (value instanceof Written written) return out.append(written.json());
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString(), out);
        if (value instanceof Map<?, ?> fields) {
            out.append('{');
            for (var field : fields.entrySet()) {
                write(field.getValue(), quote(String.valueOf(field.getKey()), separate(out, '{')).append(':'));
            }
            return out.append('}');
        }
        if (value instanceof boolean[] truths) return out.append(Arrays.toString(truths));
        if (value instanceof Map.Entry<?, ?> pair) value = Arrays.asList(pair.getKey(), pair.getValue());
        if (value instanceof Record) value = partsOf(value);
        if (value instanceof Object[] objects) value = Arrays.asList(objects);
        if (value instanceof Iterable<?> items) {
            out.append('[');
            for (Object item : items) write(item, separate(out, '['));
            return out.append(']');
        }
        if (!value.getClass().isArray()) return write(Map.of("object", "<" + value.getClass().getSimpleName() + ">"), out);
        out.append('[');
        for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), separate(out, '['));
        return out.append(']');
    }

    /** A cell may be a record of its row and its column. */
    private static List<Object> partsOf(Object record) {
        List<Object> parts = new ArrayList<>();
        try {
            for (RecordComponent part : record.getClass().getRecordComponents()) {
                Method accessor = part.getAccessor();
                accessor.setAccessible(true);
                parts.add(accessor.invoke(record));
            }
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
        return parts;
    }

    private static StringBuilder separate(StringBuilder out, char opening) {
        return out.charAt(out.length() - 1) == opening ? out : out.append(',');
    }

    private static StringBuilder quote(String text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') out.append(letter);
            else out.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        return out.append('"');
    }
}
