using System.Reflection;
using System.Runtime.CompilerServices;

/// <summary>What to call: a method of any class, or a class and its methods.</summary>
sealed class Entry {
    public sealed class Missing : Exception {
        public Missing(string what) : base($"The file has no {what} that can be called as required.") {}
    }

    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance
        | BindingFlags.Static | BindingFlags.DeclaredOnly;

    sealed record Operation(MethodInfo Method, Type[] Types, string Returns);

    readonly string kind;
    readonly string[] names, shapes;
    readonly Type[] types;
    readonly MethodBase callee;
    readonly Dictionary<string, Operation> operations = new();
    readonly MethodInfo feed;

    /// <summary>The arguments are the assembly, and the signature of docs/architecture.md.</summary>
    public Entry(string[] arguments) {
        var signature = (List<object>)Values.Read(arguments[1]);
        var name = (string)signature[1];
        (kind, names, shapes) = ((string)signature[0], Texts(signature[2]), Texts(signature[3]));
        foreach (var owner in Assembly.LoadFrom(arguments[0]).GetTypes()) {
            if (kind == "function" && (callee == null || owner.Name == "Solution")) {
                callee = Pick(owner.GetMethods(Any), name, shapes) ?? callee;
            } else if (kind != "function" && IsNamed(owner.Name, name)) {
                foreach (List<object> wanted in (List<object>)signature[5]) {
                    var members = owner.GetMethods(Any & ~BindingFlags.DeclaredOnly);
                    var method = (MethodInfo)Pick(members, (string)wanted[0], Texts(wanted[1]))
                        ?? throw new Missing($"method {wanted[0]} in {name}");
                    operations[(string)wanted[0]] = new(method, TypesOf(method), (string)wanted[2]);
                    if (kind == "fed" && method.ReturnType != typeof(void)) {
                        feed = typeof(Entry).GetMethod(nameof(Feed), Any).MakeGenericMethod(TypesOf(method)[0], method.ReturnType);
                    }
                }
                callee = Pick(owner.GetConstructors(Any & ~BindingFlags.Static), ".ctor", shapes);
            }
        }
        if (callee == null || kind == "fed" && feed == null) throw new Missing((kind == "function" ? "method " : "class ") + name);
        types = TypesOf(callee);
        RuntimeHelpers.RunClassConstructor(callee.DeclaringType.TypeHandle);
    }

    public Hashtable Form() {
        var owner = callee.DeclaringType.FullName.Replace('+', '.');
        var board = Array.IndexOf(shapes, "char[][]");
        return new Hashtable {
            ["callee"] = callee is ConstructorInfo ? $"new {owner}"
                : callee.Name != WrittenName(callee) ? WrittenName(callee)
                : callee.IsStatic ? $"{owner}.{callee.Name}" : $"new {owner}().{callee.Name}",
            ["methods"] = operations.Values.Select(operation => operation.Method.Name),
            ["rows"] = board >= 0 && Values.ItemOf(types[board]) == typeof(string),
        };
    }

    public Hashtable Answer(List<object> input, int repeats) {
        object[] given = null;
        object value = null;
        if (kind == "operations") {
            for (var round = 0; round < repeats; round++) value = Operate((List<object>)input[0], (List<object>)input[1]);
            return new Hashtable { ["value"] = value };
        }
        for (var round = 0; round < repeats; round++) {
            given = Copies(types, input);
            value = callee is ConstructorInfo constructor
                ? feed.Invoke(this, new[] { constructor.Invoke(given), input[^1] })
                : callee.Invoke(callee.IsStatic ? null : Activator.CreateInstance(callee.DeclaringType, true), given);
        }
        var (before, changed) = (Copies(types, input), new Hashtable());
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

    static object[] Copies(Type[] types, List<object> input) {
        var copies = new object[types.Length];
        for (var i = 0; i < copies.Length; i++) copies[i] = Values.As(types[i], input[i]);
        return copies;
    }

    static string[] Texts(object list) => ((List<object>)list).ConvertAll(text => (string)text).ToArray();

    static Type[] TypesOf(MethodBase method) => Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);

    object Feed<T, TResult>(object receiver, object stream) {
        var operation = operations.Values.First();
        var method = operation.Method.CreateDelegate<Func<T, TResult>>(receiver);
        var elements = (T[])Values.As(typeof(T[]), stream);
        if (operation.Returns.EndsWith("[]")) return Array.ConvertAll(elements, each => Kept(operation, method(each)));
        var answers = new TResult[elements.Length];
        for (var i = 0; i < answers.Length; i++) answers[i] = method(elements[i]);
        return answers;
    }

    object[] Operate(List<object> called, List<object> given) {
        var receiver = ((ConstructorInfo)callee).Invoke(Copies(types, (List<object>)given[0]));
        var answers = new object[called.Count];
        for (var i = 1; i < answers.Length; i++) {
            var operation = operations[(string)called[i]];
            answers[i] = Kept(operation, operation.Method.Invoke(receiver, Copies(operation.Types, (List<object>)given[i])));
        }
        return answers;
    }

    /// <summary>A list is written at once, since a later call may change it.</summary>
    static object Kept(Operation operation, object answer) =>
        operation.Returns == "void" ? null : operation.Returns[^1] == ']' ? new Values.Written(Values.Write(answer)) : answer;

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
