package yutwarm;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/**
 * The static state of one class, initialised anew for each input. As in JVMS 5.5, that happens on
 * first use and after the superclass, so initialisers keep their order and may read or print.
 */
final class Statics {
    private static Statics[] byClassId;

    private final List<Field> fields = new ArrayList<>();
    private final List<Object> zeros = new ArrayList<>();
    private final int superclassId;
    private Method initialiser;
    private Thread initialisingThread;
    private volatile boolean ready;

    private Statics(Class<?> type, int superclassId) {
        this.superclassId = superclassId;
        for (Field field : type.getDeclaredFields()) {
            // Only compile-time constants are still final.
            if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                field.setAccessible(true);
                fields.add(field);
                zeros.add(Array.get(Array.newInstance(field.getType(), 1), 0));
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(ClassPatcher.INITIALISER)) {
                method.setAccessible(true);
                initialiser = method;
            }
        }
    }

    /** Takes charge of the classes, whose positions are their ids. */
    static void track(List<Class<?>> types) {
        byClassId = new Statics[types.size()];
        for (int id = 0; id < byClassId.length; id++) {
            Class<?> type = types.get(id);
            byClassId[id] = new Statics(type, types.indexOf(type.getSuperclass()));
        }
    }

    /** Makes every class as it was before its first use. */
    static void reset() throws IllegalAccessException {
        for (Statics statics : byClassId) {
            statics.ready = false;
            for (int i = 0; i < statics.fields.size(); i++) {
                statics.fields.get(i).set(null, statics.zeros.get(i));
            }
        }
    }

    /** Small enough to be inlined into the program's inner loops. */
    static void initialise(int classId) {
        Statics statics = byClassId[classId];
        if (!statics.ready && statics.claim()) {
            statics.runInitialisers();
        }
    }

    static synchronized boolean isInitialising() {
        for (Statics statics : byClassId) {
            if (statics.initialisingThread != null) {
                return true;
            }
        }
        return false;
    }

    private boolean claim() {
        synchronized (Statics.class) {
            if (ready || initialisingThread == Thread.currentThread()) {
                return false;
            }
            if (initialisingThread != null) {
                throw Driver.never("two threads initialise a class");
            }
            initialisingThread = Thread.currentThread();
            return true;
        }
    }

    private void runInitialisers() {
        try {
            if (superclassId >= 0) {
                initialise(superclassId);
            }
            if (initialiser != null) {
                initialiser.invoke(null);
            }
        } catch (InvocationTargetException | IllegalAccessException thrown) {
            if (thrown.getCause() instanceof Run.Exit) {
                throw (Run.Exit) thrown.getCause();
            }
            throw Driver.never("an initialiser threw");
        } finally {
            synchronized (Statics.class) {
                initialisingThread = null;
                ready = true;
            }
        }
    }
}
