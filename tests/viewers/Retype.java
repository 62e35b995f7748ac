import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.pdmodel.PDDocument;

/** Retype SOURCE TARGET VALUES: sets fields as PDFBox does. Each line of VALUES is a name, a tab and a text. */
public class Retype {
    public static void main(String[] args) throws Exception {
        try (PDDocument document = PDDocument.load(new File(args[0]))) {
            for (String line : Files.readAllLines(Path.of(args[2]))) {
                String[] pair = line.split("\t");
                document.getDocumentCatalog().getAcroForm().getField(pair[0]).setValue(pair[1]);
            }
            document.save(args[1]);
        }
    }
}
