/// <summary>Between JSON and whichever C# types a submission declares.</summary>
static class Values {
    /// <summary>A value that is JSON already.</summary>
    public sealed record Written(string Json);

    /// <summary>The judge's JSON, which has no spaces, as lists, strings, integers and booleans.</summary>
    public static object Read(string text) {
        var at = 0;
        return Next();

        object Next() {
            var start = at++;
            if (text[start] == '[') {
                var items = new List<object>();
                for (; text[at] != ']'; items.Add(Next())) at += items.Count > 0 ? 1 : 0;
                at++;
                return items;
            }
            if (text[start] == '"') {
                while (text[at] != '"') at += text[at] == '\\' ? 2 : 1;
                var letters = text[(start + 1)..at++];
                return letters.Contains('\\') ? Unescaped(letters) : letters;
            }
            while (text[at] != ',' && text[at] != ']') at++;
            return text[start] is 't' or 'f' ? text[start] == 't' : int.Parse(text[start..at]);
        }
    }

    static string Unescaped(string letters) => System.Text.RegularExpressions.Regex.Unescape(letters);

    /// <summary>The type of an array's or a list's items, or null.</summary>
    public static Type ItemOf(Type type) {
        if (type.IsSZArray) return type.GetElementType();
        var items = type.GenericTypeArguments;
        return items.Length == 1 && type.IsAssignableFrom(typeof(List<>).MakeGenericType(items)) ? items[0] : null;
    }

    public static bool Fits(Type type, string shape) {
        if (type == typeof(string)) return shape is "string" or "char" or "char[]";
        if (type == typeof((int, int))) return shape == "int[]";
        if (shape.EndsWith("[]")) return ItemOf(type) is Type item && Fits(item, shape[..^2]);
        return type == (shape == "char" ? typeof(char) : shape == "int" ? typeof(int) : shape == "bool" ? typeof(bool) : null);
    }

    /// <summary>A fresh copy of the data, as a type that fits it.</summary>
    public static object As(Type type, object data) {
        if (data is string text) {
            if (type == typeof(string[])) return Array.ConvertAll(text.ToCharArray(), char.ToString);
            return type == typeof(char) ? text[0] : type == typeof(char[]) ? text.ToCharArray() : text;
        }
        if (data is not List<object> items) return data;
        if (type == typeof(string)) return string.Concat(items);
        if (type == typeof((int, int))) return ((int)items[0], (int)items[1]);
        var itemType = ItemOf(type);
        var array = Array.CreateInstance(itemType, items.Count);
        for (var i = 0; i < items.Count; i++) array.SetValue(As(itemType, items[i]), i);
        return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType), new object[] { array });
    }

    public static string Write(object value) => Write(value, new StringBuilder()).ToString();

    static StringBuilder Write(object value, StringBuilder output) {
        switch (value) {
            case null: return output.Append("null");
            case Written written: return output.Append(written.Json);
            case bool truth: return output.Append(truth ? "true" : "false");
            case int or long: return output.Append(value);
            case string or char:
                output.Append('"');
                foreach (var letter in value.ToString()) {
                    if (letter is >= ' ' and <= '~' and not '"' and not '\\') output.Append(letter);
                    else output.Append("\\u").Append(((int)letter).ToString("x4"));
                }
                return output.Append('"');
            case bool[] truths:
                return output.Append('[').AppendJoin(',', Array.ConvertAll(truths, truth => truth ? "true" : "false")).Append(']');
            case Hashtable fields:
                output.Append('{');
                foreach (DictionaryEntry field in fields) Write(field.Value, Write(field.Key, Separate(output, '{')).Append(':'));
                return output.Append('}');
            case System.Runtime.CompilerServices.ITuple { Length: 2 } cell:
                return Write(new[] { cell[0], cell[1] }, output);
            case IEnumerable items:
                output.Append('[');
                foreach (var item in items) Write(item, Separate(output, '['));
                return output.Append(']');
            default: return Write(new Hashtable { ["object"] = $"<{value.GetType().Name}>" }, output);
        }
    }

    static StringBuilder Separate(StringBuilder output, char opening) =>
        output[output.Length - 1] == opening ? output : output.Append(',');
}
