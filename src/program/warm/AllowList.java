package yutwarm;

import java.util.HashSet;
import java.util.Set;
import java.util.StringTokenizer;

/** The parts of the JDK that keep nothing between inputs and act the same in every JVM. */
final class AllowList {
    /** Types with all their members, except those in {@link #DENIED_MEMBERS}. */
    private static final Set<String> TYPES = new HashSet<>();
    /** Single members of other types. */
    private static final Set<String> MEMBERS = new HashSet<>();
    private static final Set<String> DENIED_MEMBERS = new HashSet<>();

    static {
        // Not Enum: the JDK remembers the constants of the first input. Not Thread: whether its
        // stack overflows, and who wins a race, depend on what has been compiled.
        add(TYPES, "java/lang/", "Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable"
                + " Comparable Double Float Integer Iterable Long Math Number Object Readable Record"
                + " Runnable Short StrictMath String StringBuffer StringBuilder");
        add(TYPES, "java/io/", "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter"
                + " ByteArrayInputStream ByteArrayOutputStream Closeable DataInputStream DataOutputStream"
                + " Flushable InputStream InputStreamReader OutputStream OutputStreamWriter PrintStream"
                + " PrintWriter Reader Serializable StreamTokenizer StringReader StringWriter Writer");
        add(TYPES, "java/util/", "AbstractCollection AbstractList AbstractMap AbstractMap$SimpleEntry"
                + " AbstractMap$SimpleImmutableEntry AbstractSet ArrayDeque ArrayList Arrays BitSet Collection"
                + " Collections Comparator Deque Enumeration HashMap HashSet Hashtable IntSummaryStatistics"
                + " Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator LongSummaryStatistics Map"
                + " Map$Entry NavigableMap NavigableSet Objects Optional OptionalDouble OptionalInt OptionalLong"
                + " PrimitiveIterator$OfInt PriorityQueue Queue RandomAccess Scanner Set SortedMap SortedSet"
                + " Stack StringJoiner StringTokenizer TreeMap TreeSet Vector");
        add(TYPES, "java/util/", "concurrent/atomic/AtomicBoolean concurrent/atomic/AtomicInteger"
                + " concurrent/atomic/AtomicLong concurrent/atomic/AtomicReference regex/Matcher regex/Pattern"
                + " stream/Collectors stream/DoubleStream stream/IntStream stream/LongStream stream/Stream");
        add(TYPES, "java/", "awt/Point math/BigDecimal math/BigInteger nio/charset/StandardCharsets");

        add(MEMBERS, "java/lang/", "Class.desiredAssertionStatus System.arraycopy System.err System.exit"
                + " System.in System.lineSeparator System.out"
                + " invoke/LambdaMetafactory.metafactory invoke/StringConcatFactory.makeConcat"
                + " invoke/StringConcatFactory.makeConcatWithConstants runtime/ObjectMethods.bootstrap");

        add(DENIED_MEMBERS, "java/lang/", "Boolean.getBoolean Integer.getInteger"
                + " Long.getLong Math.random Object.hashCode StrictMath.random String.intern");
        add(DENIED_MEMBERS, "java/", "math/BigInteger.isProbablePrime math/BigInteger.nextProbablePrime"
                + " util/Collections.shuffle util/Objects.toIdentityString");
        // Each JVM picks its own order for the immutable sets and maps.
        add(DENIED_MEMBERS, "java/util/", "Map.copyOf Map.of Map.ofEntries Set.copyOf Set.of"
                + " stream/Collectors.toUnmodifiableMap stream/Collectors.toUnmodifiableSet");
    }

    private AllowList() {}

    private static void add(Set<String> set, String prefix, String names) {
        for (StringTokenizer words = new StringTokenizer(names); words.hasMoreTokens(); ) {
            set.add(prefix.concat(words.nextToken()));
        }
    }

    static String key(String owner, String member) {
        return owner.concat(".").concat(member);
    }

    static boolean allowsType(String name) {
        return TYPES.contains(name) || name.startsWith("java/util/function/");
    }

    /** Whether a program may use the member, which it finds in the JDK type {@code owner}. */
    static boolean allows(String owner, ClassFile.Reference member) {
        String name = member.name;
        String key = key(owner, name);
        if (name.startsWith("parallel") || name.equals("wait") || opensFile(key, member.descriptor)) {
            return false;
        }
        if (isThrowable(owner)) {
            // Compiled code leaves out messages and stack traces, so only standard error may see them.
            return name.equals("<init>")
                    || name.equals("addSuppressed")
                    || name.equals("printStackTrace") && member.descriptor.equals("()V");
        }
        return MEMBERS.contains(key) || allowsType(owner) && !DENIED_MEMBERS.contains(key);
    }

    private static boolean opensFile(String key, String descriptor) {
        return (key.equals("java/io/PrintStream.<init>") || key.equals("java/io/PrintWriter.<init>"))
                && descriptor.startsWith("(Ljava/lang/String;");
    }

    private static boolean isThrowable(String name) {
        return name.startsWith("java/")
                && (name.endsWith("Exception") || name.endsWith("Error") || name.equals("java/lang/Throwable"));
    }
}
