package yutwarm;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Defines the patched classes, once, so that their compiled code serves every input. */
final class ProgramLoader extends ClassLoader {
    private final Program program;

    ProgramLoader(Program program) {
        super(Hooks.class.getClassLoader());
        this.program = program;
    }

    /** Loads and verifies everything now, where the program cannot catch a failure; returns main. */
    Method loadAll() throws ReflectiveOperationException {
        List<Class<?>> types = new ArrayList<>();
        for (ClassFile file : program.classes) {
            Class<?> type = Class.forName(file.name.replace('/', '.'), true, this);
            if (type.getClassLoader() != this) {
                throw Driver.never("a class has a reserved name");
            }
            types.add(type);
        }
        Statics.track(types);

        Method main = types.get(Program.MAIN_ID).getDeclaredMethod("main", String[].class);
        int access = main.getModifiers();
        if (!Modifier.isPublic(access) || !Modifier.isStatic(access) || main.getReturnType() != void.class) {
            throw Driver.never("main is not public static void");
        }
        main.setAccessible(true);
        return main;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassFile file = program.find(name.replace('.', '/'));
        if (file == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            byte[] patched = new ClassPatcher(program, file).patch();
            return defineClass(name, patched, 0, patched.length);
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }
}
