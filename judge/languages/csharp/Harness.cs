using System.Diagnostics;
using System.Reflection;
using System.Threading;

/// <summary>The worker's side of the protocol in docs/architecture.md.</summary>
static class Harness {
    const int StackBytes = 32 << 20;
    static readonly byte[] EndOfCall = { 0xff, 0x1e, 0xfe };
    static readonly StreamReader Requests = new(Console.OpenStandardInput(), Encoding.ASCII, false, 1 << 16);
    static readonly Stream Prints = Console.OpenStandardOutput(), Replies = Console.OpenStandardError();

    static void Main(string[] arguments) {
        Console.SetIn(TextReader.Null);
        Console.SetOut(new StreamWriter(Prints, new UTF8Encoding(false)) { AutoFlush = true });
        Console.SetError(Console.Out);
        var thread = new Thread(() => Serve(arguments), StackBytes);
        thread.Start();
        thread.Join();
        Environment.Exit(1);
    }

    static void Serve(string[] arguments) {
        Requests.ReadLine();
        Entry entry;
        try {
            entry = new Entry(arguments);
        } catch (Exception error) {
            Reply(Describe(error));
            Requests.ReadLine();
            return;
        }
        Reply(Values.Write(new Hashtable { ["form"] = entry.Form() }) + "\n{\"value\":null}");
        var variant = Assembly.LoadFrom(arguments[0]).GetTypes().FirstOrDefault(type => type.Name == "KataVariant");
        var (repeats, steps) = (1, long.MaxValue);
        while (Requests.ReadLine() is string line) {
            if (line.StartsWith("repeat ")) {
                repeats = int.Parse(line["repeat ".Length..]);
                continue;
            }
            if (line.StartsWith("variant ")) {
                steps = long.Parse(line.Split(' ')[1]);
                variant.GetField("Chosen").SetValue(null, int.Parse(line.Split(' ')[2]));
                continue;
            }
            try {
                foreach (List<object> input in (List<object>)Values.Read(line)) {
                    variant?.GetField("Left").SetValue(null, steps);
                    Reply(Values.Write(entry.Answer(input, repeats)));
                }
            } catch (Exception error) {
                Reply(variant == null ? Describe(error) : Failed(error));
            }
            repeats = 1;
        }
    }

    static void Reply(string message) {
        Prints.Write(EndOfCall);
        Replies.Write(Encoding.ASCII.GetBytes($"\n{message}\n"));
    }

    /// <summary>For a variant, since reading the stack costs far more than the call.</summary>
    static string Failed(Exception error) {
        var kind = error.GetBaseException() is TimeoutException ? "out of steps" : error.GetBaseException().GetType().Name;
        return $"{{\"error\":\"runtime\",\"kind\":\"{kind}\",\"message\":\"\",\"frames\":[]}}";
    }

    static string Describe(Exception error) {
        while (error is TargetInvocationException or TypeInitializationException && error.InnerException != null) {
            error = error.InnerException;
        }
        var isMissing = error is Entry.Missing;
        var message = isMissing ? error.Message : $"{error.GetType().Name}: {error.Message}";
        return Values.Write(new Hashtable {
            ["error"] = isMissing ? "compile" : error is OutOfMemoryException ? "memory" : "runtime",
            ["kind"] = isMissing ? "signature" : error.GetType().Name,
            ["message"] = message[..Math.Min(message.Length, 400)],
            ["frames"] = Frames(error),
        });
    }

    /// <summary>The submission's frames, outermost first, with those of a recursion counted up.</summary>
    static IEnumerable Frames(Exception error) => new StackTrace(error, true).GetFrames()
        .Where(frame => frame.GetFileName()?.EndsWith("Submission.cs") == true)
        .GroupBy(frame => $"{frame.GetFileLineNumber()} {Entry.WrittenName(frame.GetMethod())}")
        .Select(same => new object[] { int.Parse(same.Key.Split(' ')[0]), same.Key.Split(' ')[1], same.Count() })
        .Reverse();
}
