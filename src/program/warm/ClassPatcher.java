package yutwarm;

import java.io.IOException;
import java.lang.reflect.Modifier;

/** Rewrites one class so that it can be initialised again, and calls {@link Hooks} where it must. */
final class ClassPatcher {
    /** The callable name of the static initialiser. No Java source can spell it. */
    static final String INITIALISER = "yut-initialiser";

    private final Program program;
    private final ClassFile file;

    ClassPatcher(Program program, ClassFile file) {
        this.program = program;
        this.file = file;
    }

    byte[] patch() throws IOException {
        checkShape();
        checkMethodHandles();
        for (ClassFile.Member field : file.fields) {
            if (Modifier.isStatic(field.access) && !field.attributes.containsKey("ConstantValue")) {
                field.access &= ~Modifier.FINAL;
            }
        }
        for (ClassFile.Member method : file.methods) {
            if (method.name.equals("<clinit>")) {
                method.name = INITIALISER;
            }
            byte[] code = method.attributes.get("Code");
            if (code != null) {
                method.attributes.put("Code", withHooks(new Code(file, code)));
            }
        }
        if (!Modifier.isInterface(file.access)
                && file.superName.equals(ClassFile.OBJECT)
                && !file.declares("hashCode", "()I")) {
            file.methods.add(hashCodeTrap());
        }
        return file.toBytes();
    }

    private void checkShape() {
        if (Modifier.isInterface(file.access) && file.hasInitialiser()) {
            throw Driver.never("an interface has state"); // Its fields have to stay final.
        }
        if (file.declares("finalize", "()V")) {
            throw Driver.never("has a finaliser");
        }
        if (file.declares("getUncaughtExceptionHandler", "()Ljava/lang/Thread$UncaughtExceptionHandler;")) {
            throw Driver.never("handles uncaught exceptions");
        }
        for (String name : file.interfaces) {
            if (program.find(name) == null && !AllowList.allowsType(name)) {
                throw Driver.never("implements ".concat(name));
            }
            // Calls through the program's own interfaces are not checked, so none may lead to the JDK.
            if (program.find(name) != null && !AllowList.isPlainBase(program.jdkAncestor(file))) {
                throw Driver.never("adds an interface to a JDK class");
            }
        }
    }

    /** A call through a handle has no instruction to put a hook before, so it must need none. */
    private void checkMethodHandles() {
        for (ConstantPool.Reference target : file.pool.handles) {
            String owner = program.declarer(target);
            ClassFile ownClass = program.find(owner);
            if (ownClass == null ? !AllowList.allows(owner, target) : program.mayInitialise(file, ownClass)) {
                throw Driver.never("refers to ".concat(AllowList.key(owner, target.name)));
            }
        }
    }

    private byte[] withHooks(Code code) throws IOException {
        for (int at : code.catchBlocks) {
            insertHookOnTopOfStack(code, at, hook("caught", "(Ljava/lang/Throwable;)V"));
        }
        for (int at : code.instructions) {
            int opcode = code.opcode(at);
            if (opcode == Code.NEW) {
                initialiseFirst(code, at, program.find(file.pool.className(code.operand(at))));
            } else if (opcode >= Code.GETSTATIC && opcode <= Code.INVOKEINTERFACE) {
                patchMemberUse(code, at, opcode);
            }
        }
        return code.toBytes();
    }

    private void patchMemberUse(Code code, int at, int opcode) throws IOException {
        ConstantPool.Reference member = file.pool.reference(code.operand(at));
        String owner = program.declarer(member);
        String key = AllowList.key(owner, member.name);
        if (program.find(owner) != null) {
            if (opcode == Code.GETSTATIC || opcode == Code.PUTSTATIC || opcode == Code.INVOKESTATIC) {
                initialiseFirst(code, at, program.find(owner));
            }
        } else if (key.equals("java/lang/System.exit")) {
            code.setOperand(at, hook("exit", "(I)V"));
        } else if (key.equals("java/lang/Thread.start") && member.descriptor.equals("()V")) {
            insertHookOnTopOfStack(code, at, hook("starting", "(Ljava/lang/Thread;)V"));
        } else if (!AllowList.allows(owner, member)) {
            // Refusing only when it is reached lets programs with unused debugging code stay warm.
            insertHook(code, at, Code.LDC_W, file.pool.addString(key), hook("refuse", "(Ljava/lang/String;)V"));
        }
    }

    private void initialiseFirst(Code code, int at, ClassFile used) throws IOException {
        if (used != null && program.mayInitialise(file, used)) {
            insertHook(code, at, Code.SIPUSH, program.classes.indexOf(used), hook("initialise", "(I)V"));
        }
    }

    private static void insertHook(Code code, int at, int push, int operand, int hook) {
        code.insertBefore(at, push, operand >> 8, operand, Code.INVOKESTATIC, hook >> 8, hook);
    }

    private static void insertHookOnTopOfStack(Code code, int at, int hook) {
        code.insertBefore(at, Code.DUP, Code.INVOKESTATIC, hook >> 8, hook);
    }

    private ClassFile.Member hashCodeTrap() throws IOException {
        int hook = hook("identityHash", "()I");
        ClassFile.Member method = new ClassFile.Member();
        method.access = Modifier.PUBLIC;
        method.name = "hashCode";
        method.descriptor = "()I";
        method.attributes.put("Code", new byte[] {
            0, 1, 0, 1, // one stack slot, one local
            0, 0, 0, 4, // four bytes of code
            (byte) Code.INVOKESTATIC, (byte) (hook >> 8), (byte) hook, (byte) Code.IRETURN,
            0, 0, 0, 0, // no handlers, no attributes
        });
        return method;
    }

    private int hook(String name, String descriptor) throws IOException {
        return file.pool.addMethod("yutwarm/Hooks", name, descriptor);
    }
}
