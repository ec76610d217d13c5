package gridkata;

/** Which of a build's variants is being tried, and how many more steps it may take. */
public final class Variant {
    static final Error OUT_OF_STEPS = new Error();
    public static int chosen;
    static long left = Long.MAX_VALUE;

    public static boolean step() {
        if (left-- <= 0) throw OUT_OF_STEPS;
        return true;
    }
}
