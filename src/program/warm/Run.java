package yutwarm;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/** What would be the life of one process: its streams, its threads and its end. */
final class Run implements Runnable, Thread.UncaughtExceptionHandler {
    /** Unwinds the thread that called System.exit. */
    static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    private static final long MILLIS_TO_UNWIND = 250;

    static volatile Run current;

    private final Method main;
    private final String input;
    private final boolean lenient;
    private final Output output = new Output();
    private Thread secondThread;
    private volatile String scoreAtExit;

    Run(Method main, String input, boolean lenient) {
        this.main = main;
        this.input = input;
        this.lenient = lenient;
    }

    /** Runs the program to its end and returns the number that it printed. */
    String score() throws IllegalAccessException, InterruptedException {
        current = this;
        byte[] line = input.concat("\n").getBytes(StandardCharsets.UTF_8);
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(line)));
        System.setOut(output.stream());
        System.setErr(Output.discarding());
        Thread.setDefaultUncaughtExceptionHandler(this);
        Statics.reset();

        Thread mainThread = new Thread(this, "main");
        mainThread.start();
        awaitEnd(mainThread);
        if (secondThread != null) {
            awaitEnd(secondThread);
        }
        return scoreAtExit != null ? scoreAtExit : output.score();
    }

    private void awaitEnd(Thread thread) throws InterruptedException {
        while (thread.isAlive()) {
            boolean hadExited = scoreAtExit != null;
            thread.join(MILLIS_TO_UNWIND);
            if (hadExited && thread.isAlive()) {
                throw Driver.never("runs on after System.exit");
            }
        }
    }

    @Override
    public void run() {
        Statics.initialise(Program.MAIN_ID);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            uncaughtException(Thread.currentThread(), thrown.getCause());
        } catch (IllegalAccessException failure) {
            throw Driver.never("cannot call main");
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            if (lenient && scoreAtExit == null) {
                scoreAtExit = "-";
            } else if (!(thrown instanceof Exit)) {
                throw Driver.never("threw ".concat(thrown.getClass().getName()));
            }
        } catch (VirtualMachineError exhausted) {
            // The JVM ignores what a handler throws, and the run would pass for a normal one.
            throw Driver.never("ran out of memory");
        }
    }

    /** Fixes the answer now: catch and finally blocks still run, as they would not in a process. */
    synchronized void exit(int status) {
        if (scoreAtExit == null) {
            if (status != 0) {
                throw Driver.never("exit status is not 0");
            }
            scoreAtExit = output.score();
        }
        throw new Exit();
    }

    /** One thread is the usual way to a deep stack. More would race differently once compiled. */
    synchronized void adopt(Thread thread) {
        if (secondThread != null) {
            throw Driver.never("starts several threads");
        }
        if (Statics.isInitialising()) {
            // A real initialiser holds a lock that the new thread may wait for.
            throw Driver.never("starts a thread in an initialiser");
        }
        secondThread = thread;
    }
}
