package yutwarm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The constants of a class file (JVMS 4.4). New ones go at the end, so old indexes stay valid. */
final class ConstantPool {
    /** A field or a method, as an instruction or a method handle names it. */
    static final class Reference {
        final String owner;
        final String name;
        final String descriptor;

        Reference(String owner, String name, String descriptor) {
            this.owner = owner;
            this.name = name;
            this.descriptor = descriptor;
        }
    }

    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    private static final int METHOD_HANDLE = 15;
    /** The size of a constant after its tag, by tag. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** What the method handles point to: lambda bodies, method references and bootstrap methods. */
    final List<Reference> handles = new ArrayList<>();

    private final ByteBuffer file;
    private final int[] offsets;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(bytes);
    private int count;

    /** Reads the pool at the buffer's position, and leaves the position after it. */
    ConstantPool(ByteBuffer file) throws IOException {
        this.file = file;
        count = file.getChar();
        offsets = new int[count];
        int start = file.position();
        for (int index = 1; index < count; index++) {
            int tag = file.get();
            int offset = file.position();
            offsets[index] = offset;
            file.position(offset + SIZES[tag] + (tag == UTF8 ? file.getChar(offset) : 0));
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        bytes.write(file.array(), start, file.position() - start);
        for (int offset : offsets) {
            if (offset != 0 && file.get(offset - 1) == METHOD_HANDLE) {
                handles.add(reference(file.getChar(offset + 1)));
            }
        }
    }

    String text(int index) throws IOException {
        int offset = offsets[index];
        return new DataInputStream(new ByteArrayInputStream(file.array(), offset, 2 + file.getChar(offset)))
                .readUTF();
    }

    String className(int index) throws IOException {
        return text(file.getChar(offsets[index]));
    }

    Reference reference(int index) throws IOException {
        int nameAndType = offsets[file.getChar(offsets[index] + 2)];
        return new Reference(
                className(file.getChar(offsets[index])),
                text(file.getChar(nameAndType)),
                text(file.getChar(nameAndType + 2)));
    }

    int addText(String text) throws IOException {
        added.writeByte(UTF8);
        added.writeUTF(text);
        return count++;
    }

    int addString(String text) throws IOException {
        return add(STRING, addText(text));
    }

    int addMethod(String owner, String name, String descriptor) throws IOException {
        return add(METHOD, add(CLASS, addText(owner)), add(NAME_AND_TYPE, addText(name), addText(descriptor)));
    }

    private int add(int tag, int... indexes) throws IOException {
        added.writeByte(tag);
        for (int index : indexes) {
            added.writeShort(index);
        }
        return count++;
    }

    void writeTo(DataOutputStream out) throws IOException {
        if (count > 0xffff) {
            throw Driver.never("too many constants");
        }
        out.writeShort(count);
        bytes.writeTo(out);
    }
}
