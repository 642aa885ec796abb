package yutwarm;

/** The calls that {@link ClassPatcher} plants in the program. */
public final class Hooks {
    private Hooks() {}

    /** Before an instruction at which the JVM would initialise the class. */
    public static void initialise(int classId) {
        Statics.initialise(classId);
    }

    /** Before a use of the JDK that {@link AllowList} does not cover. */
    public static void refuse(String member) {
        throw Driver.never("uses ".concat(member));
    }

    /** Before Thread.start. */
    public static void starting(Thread thread) {
        Run.current.adopt(thread);
    }

    /** At the top of a catch block. When stack or heap runs out depends on the earlier inputs. */
    public static void caught(Throwable thrown) {
        if (thrown instanceof VirtualMachineError) {
            throw Driver.never("ran out of stack or memory");
        }
    }

    /** In place of System.exit. */
    public static void exit(int status) {
        Run.current.exit(status);
    }

    /** In place of Object.hashCode, whose values decide the order of a HashSet. */
    public static int identityHash() {
        throw Driver.never("uses an identity hash");
    }
}
