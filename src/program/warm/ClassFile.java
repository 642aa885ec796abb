package yutwarm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads what a class file (JVMS 4) uses, and patches it to run again. No instruction is changed. */
final class ClassFile {
    /** A field or a method that the class uses. */
    static final class Reference {
        String owner;
        String name;
        String descriptor;
    }

    static final String OBJECT = "java/lang/Object";
    /** The callable name of the static initialiser. It is as long as the {@code <clinit>} that it overwrites. */
    static final String INITIALISER = "yut-init";

    private static final int MAGIC_AND_VERSION_BYTES = 8;
    // The tags of constants, and the size of each kind after its tag.
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    final boolean isInterface;
    final String name;
    final String superName;
    final List<String> interfaces = new ArrayList<>();
    /** By their index among the constants. */
    final Map<Integer, Reference> references = new HashMap<>();
    /** The types that its catch blocks name. */
    final Set<String> caught = new HashSet<>();
    /** The instructions of its static initialiser, or null. */
    byte[] initialiser;

    private final ByteBuffer bytes;
    /** Where each constant starts, after its tag. */
    private final int[] constants;
    private final int constantsEnd;
    private final Set<String> members = new HashSet<>();

    ClassFile(byte[] contents) throws IOException {
        bytes = ByteBuffer.wrap(contents);
        skip(MAGIC_AND_VERSION_BYTES);
        constants = new int[bytes.getChar()];
        readConstants();
        constantsEnd = bytes.position();
        isInterface = Modifier.isInterface(bytes.getChar());
        name = className(bytes.getChar());
        superName = className(bytes.getChar());
        for (int left = bytes.getChar(); left > 0; left--) {
            interfaces.add(className(bytes.getChar()));
        }
        readMembers(); // fields
        readMembers(); // methods
    }

    boolean declares(String member, String descriptor) {
        return members.contains(member.concat(descriptor));
    }

    private void readConstants() throws IOException {
        List<Integer> referenceIndexes = new ArrayList<>();
        for (int index = 1; index < constants.length; index++) {
            int tag = bytes.get();
            constants[index] = bytes.position();
            skip(SIZES[tag] + (tag == UTF8 ? bytes.getChar(constants[index]) : 0));
            if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                referenceIndexes.add(index);
            } else if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        for (int index : referenceIndexes) {
            int nameAndType = constants[bytes.getChar(constants[index] + 2)];
            Reference reference = new Reference();
            reference.owner = className(bytes.getChar(constants[index]));
            reference.name = text(bytes.getChar(nameAndType));
            reference.descriptor = text(bytes.getChar(nameAndType + 2));
            references.put(index, reference);
        }
    }

    /** On the way, makes the static initialiser callable and the fields that it sets writable. */
    private void readMembers() throws IOException {
        for (int left = bytes.getChar(); left > 0; left--) {
            int start = bytes.position();
            int access = bytes.getChar();
            int nameIndex = bytes.getChar();
            String descriptor = text(bytes.getChar());
            members.add(text(nameIndex).concat(descriptor));
            boolean isConstant = false;
            byte[] instructions = null;
            for (int attributes = bytes.getChar(); attributes > 0; attributes--) {
                String attribute = text(bytes.getChar());
                int end = bytes.getInt() + bytes.position();
                isConstant |= attribute.equals("ConstantValue");
                if (attribute.equals("Code")) {
                    instructions = readCode();
                }
                bytes.position(end);
            }
            if (Modifier.isStatic(access) && !isConstant) {
                bytes.putChar(start, (char) (access & ~Modifier.FINAL));
            }
            if (text(nameIndex).equals("<clinit>")) {
                initialiser = instructions;
                byte[] newName = INITIALISER.getBytes(StandardCharsets.UTF_8);
                System.arraycopy(newName, 0, bytes.array(), constants[nameIndex] + 2, newName.length);
            }
        }
    }

    private byte[] readCode() throws IOException {
        skip(4); // the sizes of the stack and of the locals
        byte[] instructions = new byte[bytes.getInt()];
        bytes.get(instructions);
        for (int left = bytes.getChar(); left > 0; left--) {
            skip(6); // where the try block and its handler are
            int type = bytes.getChar();
            if (type != 0) {
                caught.add(className(type));
            }
        }
        return instructions;
    }

    /** The class with {@link Base} in place of Object as its superclass, and of System in System.exit. */
    byte[] patched() throws IOException {
        char baseName = (char) constants.length;
        char base = (char) (baseName + 1);
        boolean extendsObject = !isInterface && superName.equals(OBJECT);
        if (extendsObject) {
            bytes.putChar(constantsEnd + 4, base);
        }
        for (Map.Entry<Integer, Reference> entry : references.entrySet()) {
            String member = AllowList.key(entry.getValue().owner, entry.getValue().name);
            if (member.equals("java/lang/System.exit") || extendsObject && member.equals("java/lang/Object.<init>")) {
                bytes.putChar(constants[entry.getKey()], base);
            }
        }
        bytes.putChar(MAGIC_AND_VERSION_BYTES, (char) (base + 1));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes.array(), 0, constantsEnd);
        out.writeByte(UTF8);
        out.writeUTF("yutwarm/Base");
        out.writeByte(CLASS);
        out.writeChar(baseName);
        out.write(bytes.array(), constantsEnd, bytes.limit() - constantsEnd);
        return patched.toByteArray();
    }

    private void skip(int count) {
        bytes.position(bytes.position() + count);
    }

    private String text(int index) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(bytes.array(), constants[index], bytes.limit())).readUTF();
    }

    private String className(int index) throws IOException {
        return text(bytes.getChar(constants[index]));
    }
}
