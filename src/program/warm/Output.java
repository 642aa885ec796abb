package yutwarm;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The bytes that would have reached the standard output of a process. */
final class Output extends OutputStream {
    /** The smallest buffer that any JDK gives System.out. */
    private static final int BUFFER_BYTES = 128;
    /** Less than the buffer, so that its true size cannot matter. */
    private static final int MAX_BYTES = 100;

    private final StringBuilder text = new StringBuilder();

    /** Layered like the real System.out, so that the same writes stay unflushed. */
    PrintStream stream() {
        return new PrintStream(new BufferedOutputStream(this, BUFFER_BYTES), true);
    }

    static PrintStream discarding() {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        });
    }

    @Override
    public void write(int value) {
        if (text.length() == MAX_BYTES) {
            throw Driver.never("too much output");
        }
        text.append((char) (value & 0xff));
    }

    /** The one number written so far. */
    String score() {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        if (start == end) {
            throw Driver.never("no output");
        }
        for (int i = start; i < end; i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                throw Driver.never("output is not one number");
            }
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }
}
