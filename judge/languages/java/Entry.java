package gridkata;

import java.io.File;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

/** What to call: a method of any class, or a class and its methods. */
final class Entry {
    static final class Missing extends Exception {
        Missing(String what) {
            super("The file has no " + what + " that can be called as required.");
        }
    }

    /** One of a class's methods. */
    private record Operation(Method method, Type[] types, String returns) {}

    private String kind;
    private List<String> names, shapes;
    private Executable callee;
    private final Map<Object, Operation> operations = new LinkedHashMap<>();
    private MethodHandle fedLetters;

    /** The arguments are the classes' folder, and the signature of docs/architecture.md. */
    @SuppressWarnings("unchecked")
    static Entry find(String[] arguments) throws Exception {
        Entry entry = new Entry();
        List<?> signature = (List<?>) Values.read(arguments[1]);
        String name = (String) signature.get(1);
        entry.kind = (String) signature.get(0);
        entry.names = (List<String>) signature.get(2);
        entry.shapes = (List<String>) signature.get(3);
        boolean isFunction = entry.kind.equals("function");
        for (Class<?> owner : classesIn(arguments[0])) {
            if (isFunction) {
                entry.callee = pick(owner.getDeclaredMethods(), name, entry.shapes);
            } else if (isNamed(owner.getSimpleName(), name)) {
                for (List<?> wanted : (List<List<?>>) signature.get(5)) {
                    Method method = methodOf(owner, (String) wanted.get(0), (List<String>) wanted.get(1));
                    if (method == null) throw new Missing("method " + wanted.get(0) + " in " + name);
                    entry.operations.put(wanted.get(0), new Operation(method, parameterTypes(method), (String) wanted.get(2)));
                    if (entry.kind.equals("fed")) entry.fedLetters = handleFor(method);
                }
                entry.callee = pick(owner.getDeclaredConstructors(), null, entry.shapes);
            }
            if (entry.callee != null) {
                Class.forName(owner.getName());
                return entry;
            }
        }
        throw new Missing((isFunction ? "method " : "class ") + name);
    }

    Map<String, Object> form() {
        Class<?> owner = callee.getDeclaringClass();
        String call = callee instanceof Constructor ? "new " + owner.getCanonicalName()
            : Modifier.isStatic(callee.getModifiers()) ? owner.getCanonicalName() + "." + callee.getName()
            : "new " + owner.getCanonicalName() + "()." + callee.getName();
        List<String> lists = new ArrayList<>();
        boolean rows = false;
        Type[] types = parameterTypes(callee);
        for (int i = 0; i < types.length; i++) {
            if (types[i] instanceof ParameterizedType) lists.add(names.get(i));
            rows |= shapes.get(i).equals("char[][]") && Values.itemOf(types[i]) == String.class;
        }
        List<String> methods = new ArrayList<>();
        for (Operation operation : operations.values()) methods.add(operation.method().getName());
        return Map.of("callee", call, "methods", methods, "rows", rows, "lists", lists);
    }

    Map<String, Object> answer(List<?> input, int repeats) throws Throwable {
        Type[] types = parameterTypes(callee);
        Object[] given = null;
        Object value = null;
        for (int round = 0; round < repeats; round++) {
            if (kind.equals("operations")) {
                value = operate(types, (List<?>) input.get(0), (List<?>) input.get(1));
                continue;
            }
            given = copies(types, input);
            value = kind.equals("fed") ? feed(construct((Constructor<?>) callee, given), input.get(types.length)) : call(given);
        }
        Map<String, Object> changed = new HashMap<>(), reply = new HashMap<>();
        for (int i = 0; given != null && i < types.length; i++) {
            Object before = Values.as(types[i], input.get(i));
            if (!Objects.deepEquals(given[i], before) && !Values.write(given[i]).equals(Values.write(before))) {
                changed.put(names.get(i), given[i]);
            }
        }
        reply.put("value", value);
        reply.put("changed", changed);
        return reply;
    }

    private Object call(Object[] given) throws Exception {
        boolean isStatic = Modifier.isStatic(callee.getModifiers());
        return ((Method) callee).invoke(isStatic ? null : instanceOf(callee.getDeclaringClass()), given);
    }

    private Object feed(Object receiver, Object stream) throws Throwable {
        if (stream instanceof String letters && fedLetters != null) {
            boolean[] answers = new boolean[letters.length()];
            for (int i = 0; i < answers.length; i++) answers[i] = (boolean) fedLetters.invokeExact(receiver, letters.charAt(i));
            return answers;
        }
        Operation operation = operations.values().iterator().next();
        List<Object> answers = new ArrayList<>();
        for (Object each : stream instanceof String letters ? letters.chars().mapToObj(Character::toString).toList() : (List<?>) stream) {
            answers.add(answerOf(operation, receiver, List.of(each)));
        }
        return answers;
    }

    private Object operate(Type[] types, List<?> called, List<?> given) throws Exception {
        Object receiver = construct((Constructor<?>) callee, copies(types, (List<?>) given.get(0)));
        Object[] answers = new Object[called.size()];
        for (int i = 1; i < answers.length; i++) {
            answers[i] = answerOf(operations.get(called.get(i)), receiver, (List<?>) given.get(i));
        }
        return answers;
    }

    /** A list is written at once, since a later call may change it. */
    private static Object answerOf(Operation operation, Object receiver, List<?> given) throws Exception {
        Object answer = operation.method().invoke(receiver, copies(operation.types(), given));
        if (operation.returns().equals("void")) return null;
        return operation.returns().endsWith("[]") ? new Values.Written(Values.write(answer)) : answer;
    }

    private static Object[] copies(Type[] types, List<?> input) {
        Object[] given = new Object[types.length];
        for (int i = 0; i < types.length; i++) given[i] = Values.as(types[i], input.get(i));
        return given;
    }

    /** Its own, or one that it inherits. */
    private static Method methodOf(Class<?> owner, String name, List<String> shapes) {
        if (owner == null || owner == Object.class) return null;
        Executable own = pick(owner.getDeclaredMethods(), name, shapes);
        return own != null ? (Method) own : methodOf(owner.getSuperclass(), name, shapes);
    }

    /** Reflection would cost more than a query does. Null for a method of any other type. */
    private static MethodHandle handleFor(Method method) throws IllegalAccessException {
        boolean isUsual = !Modifier.isStatic(method.getModifiers())
            && Values.fits(method.getReturnType(), "bool") && method.getParameterTypes()[0] != String.class
            && Values.fits(method.getParameterTypes()[0], "char");
        MethodType type = MethodType.methodType(boolean.class, Object.class, char.class);
        return isUsual ? MethodHandles.lookup().unreflect(method).asType(type) : null;
    }

    private static Object instanceOf(Class<?> owner) throws Exception {
        Executable constructor = pick(owner.getDeclaredConstructors(), null, List.of());
        if (constructor == null) throw new Missing("constructor of " + owner.getSimpleName());
        return construct((Constructor<?>) constructor, new Object[0]);
    }

    private static Object construct(Constructor<?> constructor, Object[] given) throws Exception {
        if (!needsOuter(constructor)) return constructor.newInstance(given);
        List<Object> all = new ArrayList<>(Arrays.asList(given));
        all.add(0, instanceOf(constructor.getDeclaringClass().getEnclosingClass()));
        return constructor.newInstance(all.toArray());
    }

    private static boolean needsOuter(Executable member) {
        Class<?> owner = member.getDeclaringClass();
        return member instanceof Constructor && owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    }

    private static Type[] parameterTypes(Executable member) {
        Type[] types = member.getGenericParameterTypes();
        int count = member.getParameterCount() - (needsOuter(member) ? 1 : 0);
        return Arrays.copyOfRange(types, types.length - count, types.length);
    }

    /** Of several that fit, a public one: the others are likely to be its helpers. */
    private static Executable pick(Executable[] members, String name, List<String> shapes) {
        Executable picked = null;
        for (Executable member : members) {
            Type[] types = parameterTypes(member);
            boolean fits = types.length == shapes.size() && (name == null || isNamed(member.getName(), name));
            for (int i = 0; fits && i < types.length; i++) fits = Values.fits(types[i], shapes.get(i));
            if (fits && !Modifier.isAbstract(member.getModifiers())
                    && (picked == null || Modifier.isPublic(member.getModifiers()))) {
                picked = member;
                member.setAccessible(true);
            }
        }
        return picked;
    }

    private static boolean isNamed(String spelled, String name) {
        return spelled.replace("_", "").equalsIgnoreCase(name.replace("_", ""));
    }

    /** Solution first. */
    private static List<Class<?>> classesIn(String folder) throws ClassNotFoundException {
        List<Class<?>> classes = new ArrayList<>();
        for (String file : new TreeSet<>(Arrays.asList(Objects.requireNonNullElse(new File(folder).list(), new String[0])))) {
            if (!file.endsWith(".class")) continue;
            Class<?> found = Class.forName(file.replace(".class", ""), false, Entry.class.getClassLoader());
            classes.add(found.getSimpleName().equals("Solution") ? 0 : classes.size(), found);
        }
        return classes;
    }
}
