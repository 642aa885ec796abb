package yutwarm;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The class files under the working directory, and how they relate. */
final class Program {
    static final int MAIN_ID = 0;

    /** A class's id is its position here. */
    final List<ClassFile> classes = new ArrayList<>();
    private final Map<String, ClassFile> byName = new HashMap<>();

    Program(String mainClass) throws IOException {
        readFolder(new File("."), "");
        ClassFile main = find(mainClass.replace('.', '/'));
        if (main == null) {
            throw Driver.never("no main class");
        }
        classes.remove(main);
        classes.add(MAIN_ID, main);
    }

    private void readFolder(File folder, String prefix) throws IOException {
        for (File entry : folder.listFiles()) {
            String path = prefix.concat(entry.getName());
            if (path.endsWith(".class")) {
                readClass(entry, path);
            } else if (entry.isDirectory() && !entry.getName().startsWith(".")) {
                readFolder(entry, path.concat("/"));
            }
        }
    }

    private void readClass(File entry, String path) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(entry, "r")) {
            byte[] bytes = new byte[(int) in.length()];
            in.readFully(bytes);
            ClassFile file = new ClassFile(bytes);
            if (!path.equals(file.name.concat(".class"))) {
                throw Driver.never("a class file is misplaced");
            }
            classes.add(file);
            byName.put(file.name, file);
        }
    }

    /** The class with this internal name, or null if it is not the program's. */
    ClassFile find(String name) {
        return byName.get(name);
    }

    /** The class that declares the member, or else the JDK class from which it is inherited. */
    String declarer(ConstantPool.Reference member) {
        String name = member.owner.startsWith("[") ? ClassFile.OBJECT : member.owner;
        ClassFile file = find(name);
        while (file != null && !file.declares(member.name, member.descriptor)) {
            name = file.superName;
            file = find(name);
        }
        return name;
    }

    /** The nearest superclass that belongs to the JDK. */
    String jdkAncestor(ClassFile file) {
        ClassFile parent = find(file.superName);
        return parent == null ? file.superName : jdkAncestor(parent);
    }

    /** Whether code in {@code user} can be what sets off an initialiser by using {@code used}. */
    boolean mayInitialise(ClassFile user, ClassFile used) {
        if (used == classes.get(MAIN_ID) || inherits(user, used)) {
            return false; // Its initialisation began before the user's code could run.
        }
        for (ClassFile file = used; file != null; file = find(file.superName)) {
            if (file.hasInitialiser()) {
                return true;
            }
        }
        return false;
    }

    private boolean inherits(ClassFile file, ClassFile ancestor) {
        return file != null && (file == ancestor || inherits(find(file.superName), ancestor));
    }
}
