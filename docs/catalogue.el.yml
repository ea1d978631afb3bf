# The site and its navigation
An executable introduction to learning theory: Μια εκτελέσιμη εισαγωγή στη θεωρία μάθησης
Home: Αρχική
Chapters: Κεφάλαια
Labs: Εργαστήρια
Reference: Παραρτήματα
Author's manual: Εγχειρίδιο συγγραφέα
Switch to dark: Αλλαγή σε σκούρο θέμα
Switch to light: Αλλαγή σε φωτεινό θέμα

# The home page
Chance of failure: Πιθανότητα αποτυχίας
Guarantee: Εγγύηση
Number of examples: Πλήθος παραδειγμάτων
Truth: Ακριβής τιμή

# Learning from examples
Colour x: Χρώμα x
Empirical risk: Empirical risk
Every rule, fair ties: Όλοι οι κανόνες, δίκαιη επίλυση
Every rule, worst ties: Όλοι οι κανόνες, χειρότερη επίλυση
Examples: Πλήθος
Hypotheses: Υποθέσεις
Mean true risk: Μέσο πραγματικό σφάλμα
Perfect: Τέλεια
Probability: Πιθανότητα
Sample size m: Μέγεθος δείγματος m
True risk: Πραγματικό σφάλμα
Two rules, worst ties: Δύο κανόνες, χειρότερη επίλυση

# Probably approximately correct
Accuracy ε: Ακρίβεια ε
Bound: Φράγμα
Chance of looking perfect: Πιθανότητα να φαίνεται τέλεια
Exact: Ακριβής τιμή
Fair ties: Δίκαιη επίλυση
Its true risk: Το πραγματικό της σφάλμα
No exponential: Χωρίς εκθετικό
One bad hypothesis: Μία κακή υπόθεση
Size asked for: Ζητούμενο m
The theorem: Το θεώρημα
Your m: Το m σας

# Rectangles and conjunctions
errors: λάθη
every strip is hit: σημείο σε κάθε λωρίδα
guarantee: εγγύηση
negative: αρνητικό
positive: θετικό
target: στόχος
the top strip is missed: η πάνω λωρίδα μένει κενή
tightest box: στενότερο κουτί

# Learning with noise
ERM fails: αποτυχία ERM
ERM's choice: επιλογή ERM
best in H: καλύτερη στην H
bound: φράγμα
empirical risk: empirical risk
fixed pundit: καθορισμένος σχολιαστής
probability: πιθανότητα
risk: σφάλμα
sample size m: μέγεθος δείγματος m
"some estimate\nis far off": "κάποια εκτίμηση\nπέφτει έξω"
threshold t: κατώφλι t
true risk: πραγμ. σφάλμα
winner: νικητής

# No free lunch
average: μέσος όρος
chance of failure: πιθανότητα αποτυχίας
contrary: αντίθετος
exact: ακριβής τιμή
expected risk: αναμενόμενο σφάλμα
half are wrong: λάθος στα μισά
label changes in the target: αλλαγές ετικέτας στον στόχο
lower bound: κάτω φράγμα
nearest: πλησιέστερος
point x: σημείο x
share of points unseen: ποσοστό αθέατων σημείων

# Two kinds of error
approximation: προσέγγιση
approximation error: σφάλμα προσέγγισης
error: σφάλμα
estimation: εκτίμηση
estimation error: σφάλμα εκτίμησης
label: ετικέτα
least sum: ελάχιστο άθροισμα
level i: επίπεδο i
mean error: μέσο σφάλμα

# Structural risk minimization
SRM: SRM
SRM's choice: επιλογή SRM
best level: καλύτερο επίπεδο
comparator's risk: σφάλμα αναφοράς
hold-out: hold-out
level: επίπεδο
level chosen: επίπεδο που επιλέχθηκε
level of the comparator: επίπεδο της υπόθεσης αναφοράς
level term: όρος επιπέδου
penalty: ποινή
share of samples: ποσοστό δειγμάτων
simulated: προσομοίωση
size term: όρος μεγέθους
their sum: το άθροισμά τους

# Regularization
counting mistakes: μέτρηση λαθών
logistic loss: λογιστική απώλεια
mean of random samples: μέσος όρος δειγμάτων
minimum: ελάχιστο
objective: αντικειμενική συνάρτηση
our sample: το δείγμα μας
scale t: κλίμακα t
training error: training error

# The VC dimension
All labellings: Όλες οι αναθέσεις
Boxed in: Εγκλωβισμένο
Convex sets: Κυρτά σύνολα
Crossing: Διασταύρωση
Dichotomies: Διχοτομίες
Half-planes: Ημιεπίπεδα
Number of points m: Πλήθος σημείων m
One inside: Ένα στο εσωτερικό
Polynomial bound: Πολυων. φράγμα
Rectangles: Ορθογώνια
Sauer's bound: Φράγμα Sauer

# VC bounds
"Allowed: δ": "Όριο: δ"
An error is seen: Ένα λάθος φαίνεται
Both errors hide: Κρύβονται και τα δύο
Finite, agnostic: Πεπερ. H, αγνωστικό
Finite, realizable: Πεπερ. H, πραγματοπ.
Four strips: Τέσσερις λωρίδες
Ghost: Φάντασμα
Number of examples m: Πλήθος παραδειγμάτων m
Sample: Δείγμα
Truly needed: Πραγματική ανάγκη
VC bound: Φράγμα VC
VC, agnostic: VC, αγνωστικό
VC, formula: VC, τύπος
VC, theorem: VC, θεώρημα

# Probability refresher
mean: μέση τιμή
number of sixes: πλήθος εξαριών
tail: ουρά
