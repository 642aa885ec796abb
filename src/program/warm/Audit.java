package yutwarm;

import java.util.Map;

/** Gives up on a program unless it must act the same in a used JVM as in a fresh one. */
final class Audit {
    // Each opcode from the first to the second is followed by the index of a field or a method.
    private static final int GETSTATIC = 178;
    private static final int INVOKEINTERFACE = 185;
    private static final int INVOKEDYNAMIC = 186;

    /** The program's classes, by their internal names. */
    private final Map<String, ClassFile> classes;

    Audit(Map<String, ClassFile> classes) {
        this.classes = classes;
    }

    void check(ClassFile file, boolean isMainClass) {
        boolean triesWithResources = false;
        for (ClassFile.Reference member : file.references.values()) {
            triesWithResources |= member.name.equals("addSuppressed");
            String owner = declarer(member);
            if (!classes.containsKey(owner) && !AllowList.allows(owner, member)) {
                throw Driver.never("uses ".concat(AllowList.key(owner, member.name)));
            }
        }
        for (String name : file.interfaces) {
            // A call through the program's own interface is not checked, so it must not lead to the JDK.
            if (classes.containsKey(name) ? extendsJdkClass(file) : !AllowList.allowsType(name)) {
                throw Driver.never("implements ".concat(name));
            }
        }
        for (String name : file.caught) {
            // Compiled code takes less stack, so a warm run may not overflow where a fresh one does.
            // Try-with-resources catches Throwable too, but only to throw it again.
            if (name.endsWith("Error") || name.equals("java/lang/Throwable") && !triesWithResources) {
                throw Driver.never("catches ".concat(name));
            }
        }
        if (file.declares("finalize", "()V")) {
            throw Driver.never("has a finaliser");
        }
        if (file.initialiser != null && file.isInterface) {
            throw Driver.never("an interface has state"); // Its fields have to stay final.
        }
        if (file.initialiser != null && !isMainClass && !canInitialiseEarly(file)) {
            throw Driver.never("cannot initialise early ".concat(file.name));
        }
    }

    /**
     * A JVM initialises a class at its first use, and the driver does so before main. That is the
     * same if the initialiser only fills the class's own fields. Every byte is taken for a possible
     * opcode, which can only refuse too much.
     */
    private boolean canInitialiseEarly(ClassFile file) {
        byte[] code = file.initialiser;
        for (int at = 0; at + 2 < code.length; at++) {
            int opcode = code[at] & 0xff;
            ClassFile.Reference member = file.references.get((code[at + 1] & 0xff) << 8 | code[at + 2] & 0xff);
            if (opcode == INVOKEDYNAMIC) {
                return false;
            }
            if (opcode >= GETSTATIC && opcode <= INVOKEINTERFACE && member != null) {
                String owner = declarer(member);
                boolean isOwnField = owner.equals(file.name) && !member.descriptor.startsWith("(");
                if (!isOwnField && (classes.containsKey(member.owner) || owner.equals("java/lang/System"))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The class that declares the member, or else the JDK class from which it is inherited. */
    private String declarer(ClassFile.Reference member) {
        String name = member.owner.startsWith("[") ? ClassFile.OBJECT : member.owner;
        while (classes.containsKey(name) && !classes.get(name).declares(member.name, member.descriptor)) {
            name = classes.get(name).superName;
        }
        return name;
    }

    private boolean extendsJdkClass(ClassFile file) {
        ClassFile parent = classes.get(file.superName);
        if (parent != null) {
            return extendsJdkClass(parent);
        }
        return !file.superName.equals(ClassFile.OBJECT) && !file.superName.equals("java/lang/Record");
    }
}
