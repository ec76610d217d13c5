using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>What to call: a method of any class, or a class and the method that is fed to it.</summary>
sealed class Entry {
    public sealed class Missing : Exception {
        public Missing(string what) : base($"The file has no {what} that can be called as required.") {}
    }

    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
        | BindingFlags.Static | BindingFlags.DeclaredOnly;

    readonly string[] names, shapes;
    readonly Type[] types;
    readonly MethodBase callee;
    readonly MethodInfo fed, feed;

    /// <summary>The arguments are the assembly, a name, "method:shape" or "-", a shape, and each "parameter:shape".</summary>
    public Entry(string[] arguments) {
        names = Array.ConvertAll(arguments[4..], parameter => parameter.Split(':')[0]);
        shapes = Array.ConvertAll(arguments[4..], parameter => parameter.Split(':')[1]);
        var (name, method) = (arguments[1], arguments[2].Split(':'));
        foreach (var owner in Assembly.LoadFrom(arguments[0]).GetTypes()) {
            if (method.Length == 1 && (callee == null || owner.Name == "Solution")) {
                callee = Pick(owner.GetMethods(Any), name, shapes) ?? callee;
            } else if (method.Length > 1 && IsNamed(owner.Name, name)) {
                fed = (MethodInfo)Pick(owner.GetMethods(Any), method[0], method[1..])
                    ?? throw new Missing($"method {method[0]} in {name}");
                callee = Pick(owner.GetConstructors(Any), ".ctor", shapes);
                feed = typeof(Entry).GetMethod(nameof(Feed), Any)
                    .MakeGenericMethod(fed.GetParameters()[0].ParameterType, fed.ReturnType);
            }
        }
        if (callee == null) throw new Missing((method.Length == 1 ? "method " : "class ") + name);
        types = Array.ConvertAll(callee.GetParameters(), parameter => parameter.ParameterType);
        RuntimeHelpers.RunClassConstructor(callee.DeclaringType.TypeHandle);
    }

    public Hashtable Form() {
        var owner = callee.DeclaringType.FullName.Replace('+', '.');
        var board = Array.IndexOf(shapes, "char[][]");
        return new Hashtable {
            ["callee"] = fed != null ? $"new {owner}"
                : callee.Name != WrittenName(callee) ? WrittenName(callee)
                : callee.IsStatic ? $"{owner}.{callee.Name}" : $"new {owner}().{callee.Name}",
            ["method"] = fed?.Name,
            ["rows"] = board >= 0 && Values.ItemOf(types[board]) == typeof(string),
        };
    }

    public Hashtable Answer(List<object> input, int repeats) {
        object[] given = null;
        object value = null;
        for (var round = 0; round < repeats; round++) {
            given = Copies(input);
            value = callee is ConstructorInfo constructor
                ? feed.Invoke(this, new[] { constructor.Invoke(given), input[^1] })
                : callee.Invoke(callee.IsStatic ? null : Activator.CreateInstance(callee.DeclaringType, true), given);
        }
        var (before, changed) = (Copies(input), new Hashtable());
        for (var i = 0; i < given.Length; i++) {
            if (Values.Write(given[i]) != Values.Write(before[i])) changed[names[i]] = given[i];
        }
        return new Hashtable { ["value"] = value, ["changed"] = changed };
    }

    /// <summary>A local function's name is inside the one that the compiler gives it.</summary>
    public static string WrittenName(MethodBase method) {
        var start = method.Name.IndexOf(">g__");
        return start < 0 ? method.Name : method.Name[(start + ">g__".Length)..].Split('|')[0];
    }

    object[] Copies(List<object> input) {
        var copies = new object[types.Length];
        for (var i = 0; i < copies.Length; i++) copies[i] = Values.As(types[i], input[i]);
        return copies;
    }

    TResult[] Feed<T, TResult>(object receiver, object stream) {
        var method = fed.CreateDelegate<Func<T, TResult>>(receiver);
        var elements = (T[])Values.As(typeof(T[]), stream);
        var answers = new TResult[elements.Length];
        for (var i = 0; i < answers.Length; i++) answers[i] = method(elements[i]);
        return answers;
    }

    /// <summary>Of several that fit, a public one: the others are likely to be its helpers.</summary>
    static MethodBase Pick(MethodBase[] members, string name, string[] shapes) {
        MethodBase picked = null;
        foreach (var member in members) {
            var parameters = member.GetParameters();
            var fits = !member.IsAbstract && IsNamed(WrittenName(member), name) && parameters.Length == shapes.Length;
            for (var i = 0; fits && i < shapes.Length; i++) fits = Values.Fits(parameters[i].ParameterType, shapes[i]);
            if (fits && (picked == null || member.IsPublic)) picked = member;
        }
        return picked;
    }

    static bool IsNamed(string spelled, string name) =>
        spelled.Replace("_", "").Equals(name.Replace("_", ""), StringComparison.OrdinalIgnoreCase);
}
