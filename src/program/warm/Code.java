package yutwarm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method's Code attribute (JVMS 4.7.3), into which instructions can be inserted. */
final class Code {
    static final int SIPUSH = 17;
    static final int LDC_W = 19;
    static final int DUP = 89;
    static final int IRETURN = 172;
    static final int GETSTATIC = 178;
    static final int PUTSTATIC = 179;
    static final int INVOKESTATIC = 184;
    static final int INVOKEINTERFACE = 185;
    static final int NEW = 187;

    private static final int IINC = 132;
    private static final int IFEQ = 153;
    private static final int JSR = 168;
    private static final int TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171;
    private static final int WIDE = 196;
    private static final int IFNULL = 198;
    private static final int IFNONNULL = 199;
    private static final int GOTO_W = 200;
    /** The length of each instruction by opcode, 50 to a row; 0 where it varies. */
    private static final String LENGTHS =
            "11111111111111112323322222111111111111111111111111"
            + "11112222211111111111111111111111111111111111111111"
            + "11111111111111111111111111111111311111111111111111"
            + "11133333333333333332001111113333333553231133110433"
            + "55";

    /** The offset of each instruction. All offsets given and taken are those before insertion. */
    final List<Integer> instructions = new ArrayList<>();
    /** The offset of each catch block, not counting finally blocks. */
    final List<Integer> catchBlocks = new ArrayList<>();

    private final ClassFile file;
    private final int maxStack;
    private final int maxLocals;
    private final ByteBuffer code;
    /** Rows of start, end, handler and caught type. */
    private final int[][] handlers;
    private final byte[] stackMap;
    private final byte[][] inserted;
    /** Where a jump to each old offset must land: on what was inserted there. */
    private final int[] targets;

    Code(ClassFile file, byte[] attribute) throws IOException {
        this.file = file;
        ByteBuffer in = ByteBuffer.wrap(attribute);
        maxStack = in.getChar();
        maxLocals = in.getChar();
        code = ByteBuffer.allocate(in.getInt());
        in.get(code.array());
        handlers = new int[in.getChar()][];
        for (int i = 0; i < handlers.length; i++) {
            handlers[i] = new int[] {in.getChar(), in.getChar(), in.getChar(), in.getChar()};
            if (handlers[i][3] != 0 && !catchBlocks.contains(handlers[i][2])) {
                catchBlocks.add(handlers[i][2]);
            }
        }
        // The other attributes serve only debuggers and stack traces.
        stackMap = file.readAttributes(in).get("StackMapTable");
        for (int at = 0; at < code.limit(); at += length(at)) {
            instructions.add(at);
        }
        inserted = new byte[code.limit() + 1][];
        Arrays.fill(inserted, new byte[0]);
        targets = new int[inserted.length];
    }

    int opcode(int at) {
        return code.get(at) & 0xff;
    }

    int operand(int at) {
        return code.getChar(at + 1);
    }

    void setOperand(int at, int operand) {
        code.putShort(at + 1, (short) operand);
    }

    /** Inserts instructions that use at most one more stack slot and leave the stack as it was. */
    void insertBefore(int at, int... bytes) {
        int before = inserted[at].length;
        // Padding with nop to a multiple of four keeps the switch tables aligned.
        inserted[at] = Arrays.copyOf(inserted[at], before + roundUpToFour(bytes.length));
        for (int i = 0; i < bytes.length; i++) {
            inserted[at][before + i] = (byte) bytes[i];
        }
    }

    int movedTarget(int at) {
        return targets[at];
    }

    int movedInstruction(int at) {
        return targets[at] + inserted[at].length;
    }

    byte[] toBytes() throws IOException {
        for (int at = 1; at < targets.length; at++) {
            targets[at] = movedInstruction(at - 1) + 1;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeShort(maxStack + 1);
        out.writeShort(maxLocals);
        out.writeInt(targets[code.limit()]);
        for (int at : instructions) {
            moveJumps(at);
            out.write(inserted[at]);
            out.write(code.array(), at, length(at));
        }
        out.writeShort(handlers.length);
        for (int[] handler : handlers) {
            out.writeShort(targets[handler[0]]);
            out.writeShort(targets[handler[1]]);
            out.writeShort(targets[handler[2]]);
            out.writeShort(handler[3]);
        }
        out.writeShort(stackMap == null ? 0 : 1);
        if (stackMap != null) {
            file.writeAttribute("StackMapTable", new StackMap(stackMap, this).moved(), out);
        }
        return bytes.toByteArray();
    }

    private void moveJumps(int at) {
        int opcode = opcode(at);
        if (opcode >= IFEQ && opcode <= JSR || opcode == IFNULL || opcode == IFNONNULL) {
            int jump = movedJump(at, code.getShort(at + 1));
            if (jump != (short) jump) {
                throw Driver.never("a method is too long");
            }
            setOperand(at, jump);
        } else if (opcode >= GOTO_W) {
            moveWideJump(at, at + 1);
        } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
            // In both kinds the default comes first and the first case 12 bytes later.
            int table = roundUpToFour(at + 1);
            moveWideJump(at, table);
            for (int slot = table + 12; slot < at + length(at); slot += opcode == TABLESWITCH ? 4 : 8) {
                moveWideJump(at, slot);
            }
        }
    }

    private void moveWideJump(int at, int slot) {
        code.putInt(slot, movedJump(at, code.getInt(slot)));
    }

    private int movedJump(int at, int jump) {
        return targets[at + jump] - movedInstruction(at);
    }

    private int length(int at) {
        int table = roundUpToFour(at + 1);
        switch (opcode(at)) {
            case TABLESWITCH:
                return table + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1) - at;
            case LOOKUPSWITCH:
                return table + 8 + 8 * code.getInt(table + 4) - at;
            case WIDE:
                return opcode(at + 1) == IINC ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode(at)) - '0';
        }
    }

    private static int roundUpToFour(int value) {
        return (value + 3) & ~3;
    }
}
