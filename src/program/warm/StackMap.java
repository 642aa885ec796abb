package yutwarm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Moves the verifier's frames (JVMS 4.7.4) along with the instructions that they describe. */
final class StackMap {
    private static final int ONE_ITEM = 64;
    private static final int ONE_ITEM_EXTENDED = 247;
    private static final int SAME_EXTENDED = 251;
    private static final int FULL = 255;
    private static final int OBJECT_TYPE = 7;
    private static final int UNINITIALISED_TYPE = 8;

    private final ByteBuffer in;
    private final Code code;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);

    StackMap(byte[] attribute, Code code) {
        this.in = ByteBuffer.wrap(attribute);
        this.code = code;
    }

    byte[] moved() throws IOException {
        int oldOffset = -1;
        int newOffset = -1;
        for (int left = copyCount(); left > 0; left--) {
            int kind = in.get() & 0xff;
            if (kind < 2 * ONE_ITEM) {
                // The short forms hold their distance in six bits, which may no longer be enough.
                oldOffset += kind % ONE_ITEM + 1;
                kind = kind < ONE_ITEM ? SAME_EXTENDED : ONE_ITEM_EXTENDED;
            } else {
                oldOffset += in.getChar() + 1;
            }
            out.writeByte(kind);
            out.writeShort(code.movedTarget(oldOffset) - newOffset - 1);
            newOffset = code.movedTarget(oldOffset);

            if (kind == FULL) {
                copyTypes(copyCount()); // locals
                copyTypes(copyCount()); // stack
            } else if (kind == ONE_ITEM_EXTENDED) {
                copyTypes(1);
            } else if (kind > SAME_EXTENDED) {
                copyTypes(kind - SAME_EXTENDED);
            }
        }
        return bytes.toByteArray();
    }

    private int copyCount() throws IOException {
        int count = in.getChar();
        out.writeShort(count);
        return count;
    }

    private void copyTypes(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            int tag = in.get();
            out.writeByte(tag);
            if (tag == OBJECT_TYPE) {
                out.writeShort(in.getChar());
            } else if (tag == UNINITIALISED_TYPE) {
                out.writeShort(code.movedInstruction(in.getChar()));
            }
        }
    }
}
