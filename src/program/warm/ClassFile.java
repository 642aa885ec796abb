package yutwarm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class file (JVMS 4.1), taken apart just far enough to change its fields and methods. */
final class ClassFile {
    /** A field or a method. */
    static final class Member {
        int access;
        String name;
        String descriptor;
        Map<String, byte[]> attributes = new LinkedHashMap<>();
    }

    static final String OBJECT = "java/lang/Object";
    private static final int MAGIC_AND_VERSION_BYTES = 8;

    final ConstantPool pool;
    final int access;
    final String name;
    final String superName;
    final List<String> interfaces = new ArrayList<>();
    final List<Member> fields;
    final List<Member> methods;

    private final ByteBuffer in;
    private final int poolEnd;
    private final int membersStart;
    private final int membersEnd;
    private final boolean hasInitialiser;

    ClassFile(byte[] bytes) throws IOException {
        in = ByteBuffer.wrap(bytes);
        in.position(MAGIC_AND_VERSION_BYTES);
        pool = new ConstantPool(in);
        poolEnd = in.position();
        access = in.getChar();
        name = pool.className(in.getChar());
        superName = pool.className(in.getChar());
        for (int left = in.getChar(); left > 0; left--) {
            interfaces.add(pool.className(in.getChar()));
        }
        membersStart = in.position();
        fields = readMembers();
        methods = readMembers();
        membersEnd = in.position();
        hasInitialiser = declares("<clinit>", "()V");
    }

    /** Whether the class came with a static initialiser, even if that has since been renamed. */
    boolean hasInitialiser() {
        return hasInitialiser;
    }

    boolean declares(String memberName, String descriptor) {
        for (Member member : descriptor.startsWith("(") ? methods : fields) {
            if (member.name.equals(memberName) && member.descriptor.equals(descriptor)) {
                return true;
            }
        }
        return false;
    }

    private List<Member> readMembers() throws IOException {
        List<Member> members = new ArrayList<>();
        for (int left = in.getChar(); left > 0; left--) {
            Member member = new Member();
            member.access = in.getChar();
            member.name = pool.text(in.getChar());
            member.descriptor = pool.text(in.getChar());
            member.attributes = readAttributes(in);
            members.add(member);
        }
        return members;
    }

    Map<String, byte[]> readAttributes(ByteBuffer from) throws IOException {
        Map<String, byte[]> attributes = new LinkedHashMap<>();
        for (int left = from.getChar(); left > 0; left--) {
            String attributeName = pool.text(from.getChar());
            byte[] content = new byte[from.getInt()];
            from.get(content);
            attributes.put(attributeName, content);
        }
        return attributes;
    }

    byte[] toBytes() throws IOException {
        // The members are written first because they add to the pool.
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        writeMembers(fields, new DataOutputStream(members));
        writeMembers(methods, new DataOutputStream(members));

        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.write(in.array(), 0, MAGIC_AND_VERSION_BYTES);
        pool.writeTo(new DataOutputStream(whole));
        whole.write(in.array(), poolEnd, membersStart - poolEnd);
        members.writeTo(whole);
        whole.write(in.array(), membersEnd, in.limit() - membersEnd);
        return whole.toByteArray();
    }

    private void writeMembers(List<Member> members, DataOutputStream out) throws IOException {
        out.writeShort(members.size());
        for (Member member : members) {
            out.writeShort(member.access);
            out.writeShort(pool.addText(member.name));
            out.writeShort(pool.addText(member.descriptor));
            out.writeShort(member.attributes.size());
            for (Map.Entry<String, byte[]> attribute : member.attributes.entrySet()) {
                writeAttribute(attribute.getKey(), attribute.getValue(), out);
            }
        }
    }

    void writeAttribute(String attributeName, byte[] content, DataOutputStream out) throws IOException {
        out.writeShort(pool.addText(attributeName));
        out.writeInt(content.length);
        out.write(content);
    }
}
