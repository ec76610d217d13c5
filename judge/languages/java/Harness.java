package gridkata;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The worker's side of the protocol in docs/architecture.md. */
public final class Harness implements Runnable {
    private static final long STACK_BYTES = 64L << 20;
    private static final byte[] END_OF_CALL = {(byte) 0xff, 0x1e, (byte) 0xfe};

    private final BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8), 1 << 16);
    private final OutputStream replies = new FileOutputStream(FileDescriptor.err);
    private final OutputStream prints = new FileOutputStream(FileDescriptor.out);
    private final String[] arguments;

    private Harness(String[] arguments) {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) throws InterruptedException {
        Thread thread = new Thread(null, new Harness(arguments), "main", STACK_BYTES);
        thread.start();
        thread.join();
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void run() {
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(prints, true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        try {
            serve();
        } catch (IOException judgeIsGone) {
            // Nobody is left to tell.
        }
    }

    private void serve() throws IOException {
        requests.readLine();
        Entry entry;
        try {
            entry = Entry.find(arguments);
        } catch (Throwable error) {
            reply(describe(error));
            requests.readLine();
            return;
        }
        reply(Values.write(Map.of("form", entry.form())) + "\n{\"value\":null}");
        int repeats = 1;
        long steps = Long.MAX_VALUE;
        for (String line; (line = requests.readLine()) != null; ) {
            if (line.startsWith("repeat ")) {
                repeats = Integer.parseInt(line.substring("repeat ".length()));
                continue;
            }
            if (line.startsWith("variant ")) {
                steps = Long.parseLong(line.split(" ")[1]);
                Variant.chosen = Integer.parseInt(line.split(" ")[2]);
                continue;
            }
            for (Object call : (List<?>) Values.read(line)) {
                String answer;
                Variant.left = steps;
                try {
                    answer = Values.write(entry.answer((List<?>) call, repeats));
                } catch (Throwable error) {
                    reply(describe(error));
                    break;
                }
                reply(answer);
            }
            repeats = 1;
        }
    }

    private void reply(String message) throws IOException {
        prints.write(END_OF_CALL);
        replies.write(("\n" + message + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static String describe(Throwable error) {
        while ((error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
                && error.getCause() != null) {
            error = error.getCause();
        }
        String stage = "runtime", kind = error.getClass().getSimpleName();
        if (error == Variant.OUT_OF_STEPS) kind = "out of steps";
        String message = error.getMessage() == null ? kind : kind + ": " + error.getMessage();
        if (error instanceof OutOfMemoryError) stage = "memory";
        if (error instanceof StackOverflowError) stage = "stack overflow";
        if (error instanceof Entry.Missing) {
            stage = "compile";
            kind = "signature";
            message = error.getMessage();
        }
        message = message.substring(0, Math.min(message.length(), 400));
        return Values.write(Map.of("error", stage, "kind", kind, "message", message, "frames", frames(error)));
    }

    /** The submission's frames, outermost first, with those of a recursion counted up. */
    private static List<Object> frames(Throwable error) {
        Map<List<Object>, Integer> counts = new LinkedHashMap<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Submission.java".equals(frame.getFileName())) {
                List<Object> place = List.of(frame.getLineNumber(), frame.getMethodName());
                counts.put(place, counts.getOrDefault(place, 0) + 1);
            }
        }
        LinkedList<Object> frames = new LinkedList<>();
        for (var count : counts.entrySet()) {
            frames.addFirst(List.of(count.getKey().get(0), count.getKey().get(1), count.getValue()));
        }
        return frames;
    }
}
