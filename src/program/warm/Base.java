package yutwarm;

/** What the patched classes use in place of Object and of System.exit. */
public class Base {
    public static void exit(int status) {
        Run.current.exit(status);
    }

    /** Identity hashes decide the order of a HashSet, and depend on the earlier inputs. */
    @Override
    public int hashCode() {
        throw Driver.never("uses an identity hash");
    }
}
