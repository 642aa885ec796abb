// Tests a solution of Baekjoon 17825 for the yut page. Run it, and paste what it prints into the page.
// It holds a packed copy of your code, so there is nothing to mend here: mend your own, and take a new file.

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** Unpacks the test into a temporary folder and starts it there, away from your project's files and settings. */
public class YutCheck {
    public static void main(String[] arguments) throws Exception {
        File tools = jdkTools();
        if (tools == null) {
            System.out.println("YUT_NEEDS_JDK");
            return;
        }
        System.out.println("YUT_STARTED");
        File folder = Files.createTempDirectory("yut").toFile();
        try {
            unpack(folder);
            if (run(folder, tool(tools, "javac"), "-J-XX:TieredStopAtLevel=1", "-cp", ".", "YutRunner.java")
                    && run(folder, tool(tools, "java"), "-cp", ".", "-XX:+UseSerialGC", "-Duser.language=en",
                            "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "YutRunner")) {
                System.out.println("\nYUT_ENDED");
            }
        } finally {
            delete(folder);
        }
    }

    /** The folder with javac. An IDE may be running a JRE, which has none but is often inside or beside a JDK. */
    private static File jdkTools() {
        File home = new File(System.getProperty("java.home"));
        List<File> folders = new ArrayList<>();
        folders.add(new File(home, "bin"));
        folders.add(new File(home.getParentFile(), "bin"));
        folders.add(new File(home.getParentFile(), home.getName().replace("jre", "jdk") + "/bin"));
        if (System.getenv("JAVA_HOME") != null) {
            folders.add(new File(System.getenv("JAVA_HOME"), "bin"));
        }
        String path = System.getenv("PATH");
        for (String folder : path == null ? new String[0] : path.split(File.pathSeparator)) {
            folders.add(new File(folder));
        }
        for (File folder : folders) {
            if (new File(tool(folder, "javac")).isFile() && new File(tool(folder, "java")).isFile()) {
                return folder;
            }
        }
        return null;
    }

    private static String tool(File folder, String name) {
        return new File(folder, File.separatorChar == '\\' ? name + ".exe" : name).getAbsolutePath();
    }

    private static boolean run(File folder, String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(command).directory(folder).inheritIO().start().waitFor() == 0;
    }

    private static void unpack(File folder) throws IOException {
        byte[] packed = Base64.getDecoder().decode(String.join("", PACKED));
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)))) {
            for (int left = in.readInt(); left > 0; left--) {
                File file = new File(folder, new String(next(in), "UTF-8"));
                file.getParentFile().mkdirs();
                Files.write(file.toPath(), next(in));
            }
        }
    }

    private static byte[] next(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private static void delete(File file) {
        for (File inner : file.isDirectory() ? file.listFiles() : new File[0]) {
            delete(inner);
        }
        file.delete();
    }

    private static final String[] PACKED = {
        "YUT_PACKED",
    };
}
