package yutwarm;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes under the working directory, loaded once so that their compiled code serves every input. */
final class Program extends ClassLoader {
    private final Map<String, ClassFile> files = new HashMap<>();
    /** Each static field, with the value that it has before any initialiser runs. */
    private final Map<Field, Object> zeros = new HashMap<>();
    /** The main class's comes last, since it alone may use other classes. */
    private final List<Method> initialisers = new ArrayList<>();
    private final Method main;

    Program(String mainClass) throws IOException, ReflectiveOperationException {
        super(Base.class.getClassLoader());
        readFolder(new File("."));
        Audit audit = new Audit(files);
        for (ClassFile file : files.values()) {
            String name = file.name.replace('/', '.');
            boolean isMainClass = name.equals(mainClass);
            audit.check(file, isMainClass);
            // This verifies it now, where the program cannot catch a failure.
            Class<?> type = Class.forName(name, true, this);
            if (type.getClassLoader() != this) {
                throw Driver.never("a class has a reserved name");
            }
            trackStaticFields(type);
            if (file.initialiser != null) {
                Method initialiser = type.getDeclaredMethod(ClassFile.INITIALISER);
                initialiser.setAccessible(true);
                initialisers.add(isMainClass ? initialisers.size() : 0, initialiser);
            }
        }
        main = loadClass(mainClass).getDeclaredMethod("main", String[].class);
        int access = main.getModifiers();
        if (!Modifier.isPublic(access) || !Modifier.isStatic(access) || main.getReturnType() != void.class) {
            throw Driver.never("main is not public static void");
        }
        main.setAccessible(true);
    }

    /** Does what starting a JVM would. */
    void runFromStart() throws ReflectiveOperationException {
        for (Map.Entry<Field, Object> zero : zeros.entrySet()) {
            zero.getKey().set(null, zero.getValue());
        }
        for (Method initialiser : initialisers) {
            initialiser.invoke(null);
        }
        main.invoke(null, (Object) new String[0]);
    }

    private void readFolder(File folder) throws IOException {
        for (File entry : folder.listFiles()) {
            if (entry.getName().endsWith(".class")) {
                byte[] contents = new byte[(int) entry.length()];
                try (RandomAccessFile in = new RandomAccessFile(entry, "r")) {
                    in.readFully(contents);
                }
                ClassFile file = new ClassFile(contents);
                files.put(file.name, file);
            } else if (entry.isDirectory() && !entry.getName().startsWith(".")) {
                readFolder(entry);
            }
        }
    }

    private void trackStaticFields(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            // Only compile-time constants are still final.
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                field.setAccessible(true);
                zeros.put(field, Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassFile file = files.get(name.replace('.', '/'));
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] patched = file.patched();
            return defineClass(name, patched, 0, patched.length);
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }
}
