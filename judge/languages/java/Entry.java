package gridkata;

import java.io.File;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

/** What to call: a method of any class, or a class and the method that is fed to it. */
final class Entry {
    static final class Missing extends Exception {
        Missing(String what) {
            super("The file has no " + what + " that can be called as required.");
        }
    }

    private final List<String> names = new ArrayList<>(), shapes = new ArrayList<>();
    private Executable callee;
    private Method fed;
    private MethodHandle fedLetters;

    /** The arguments are the classes' folder, a name, "method:shape" or "-", a shape, and each "parameter:shape". */
    static Entry find(String[] arguments) throws Exception {
        Entry entry = new Entry();
        for (String parameter : Arrays.copyOfRange(arguments, 4, arguments.length)) {
            entry.names.add(parameter.split(":")[0]);
            entry.shapes.add(parameter.split(":")[1]);
        }
        String name = arguments[1];
        String[] method = arguments[2].split(":");
        for (Class<?> owner : classesIn(arguments[0])) {
            if (method.length == 1) {
                entry.callee = pick(owner.getDeclaredMethods(), name, entry.shapes);
            } else if (isNamed(owner.getSimpleName(), name)) {
                entry.fed = (Method) pick(owner.getDeclaredMethods(), method[0], List.of(method[1]));
                if (entry.fed == null) throw new Missing("method " + method[0] + " in " + name);
                entry.fedLetters = handleFor(entry.fed);
                entry.callee = pick(owner.getDeclaredConstructors(), null, entry.shapes);
            }
            if (entry.callee != null) {
                Class.forName(owner.getName());
                return entry;
            }
        }
        throw new Missing((method.length == 1 ? "method " : "class ") + name);
    }

    Map<String, Object> form() {
        Class<?> owner = callee.getDeclaringClass();
        String call = fed != null ? "new " + owner.getCanonicalName()
            : Modifier.isStatic(callee.getModifiers()) ? owner.getCanonicalName() + "." + callee.getName()
            : "new " + owner.getCanonicalName() + "()." + callee.getName();
        List<String> lists = new ArrayList<>();
        boolean rows = false;
        Type[] types = parameterTypes(callee);
        for (int i = 0; i < types.length; i++) {
            if (types[i] instanceof ParameterizedType) lists.add(names.get(i));
            rows |= shapes.get(i).equals("char[][]") && Values.itemOf(types[i]) == String.class;
        }
        return Map.of("callee", call, "method", fed == null ? "" : fed.getName(), "rows", rows, "lists", lists);
    }

    Map<String, Object> answer(List<?> input, int repeats) throws Throwable {
        Type[] types = parameterTypes(callee);
        Object[] given = null;
        Object value = null;
        for (int round = 0; round < repeats; round++) {
            given = new Object[types.length];
            for (int i = 0; i < types.length; i++) given[i] = Values.as(types[i], input.get(i));
            value = fed == null ? call(given) : feed(construct((Constructor<?>) callee, given), input.get(types.length));
        }
        Map<String, Object> changed = new HashMap<>(), reply = new HashMap<>();
        for (int i = 0; i < types.length; i++) {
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
        List<Object> answers = new ArrayList<>();
        for (Object each : stream instanceof String letters ? List.of(letters.split("")) : (List<?>) stream) {
            answers.add(fed.invoke(receiver, Values.as(fed.getGenericParameterTypes()[0], each)));
        }
        return answers;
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
