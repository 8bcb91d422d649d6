import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.language.diagnoses import identify, names_match

SAME = """
MI = Myocardial infarction
heart attack = Acute myocardial infarction
Inferior STEMI = Myocardial infarction
NSTEMI = Non-ST-elevation myocardial infarction
GORD = Gastroesophageal reflux disease
Gastro-oesophageal reflux = GERD
iron-deficiency anaemia = Iron deficiency anemia
Coeliac disease = Celiac disease
brain tumour = Intracranial neoplasm
Crohns = Crohn's disease
Graves' disease = Graves disease
Meniere's = Ménière disease
apendicitis = Acute appendicitis
pnuemonia = Community-acquired pneumonia
pulmonary embolsim = PE
Diabetes mellitus, type II = Type 2 diabetes
T1DM = Diabetes mellitus type 1
carcinoma of the pancreas = Pancreatic cancer
torsion of the left testicle = Testicular torsion
1. **Likely acute cholecystitis** = Cholecystitis
Diagnosis #2: Pyelonephritis = Kidney infection
Most likely diagnosis: migraine with aura = Migraine
Pneumonia, right lower lobe = Pneumonia
Deep venous thrombosis (DVT) of the left leg = Deep vein thrombosis
COPD exacerbation = Chronic obstructive pulmonary disease (COPD)
Anemia secondary to colon cancer = Colorectal carcinoma
Pancreatitis due to gallstones = Gallstone pancreatitis
Heart failure secondary to hypertension = CHF
Appendicitis - pain moved to the right lower quadrant, no diarrhea = Appendicitis
Appendicitis, not cholecystitis = Appendicitis
TIA = Stroke/TIA
kidney stones / renal colic = Nephrolithiasis
r/o ectopic pregnancy = Ectopic pregnancy
Hand, foot and mouth disease = HFMD
septic arthritis of the knee = Septic arthritis
ALL = Acute lymphoblastic leukaemia
Hep B = Hepatitis B infection
U.T.I. = Urinary tract infection
pre-eclampsia = Preeclampsia
acute renal failure = Acute kidney injury
Major depressive disorder, single episode = Depression
herniated lumbar disk = Lumbar disc herniation
Chest pain (unstable angina) = Unstable angina
Viral URI = Upper respiratory tract infection
dementia with Lewy bodies = Lewy body dementia
Acute bronchiolitis = Bronchiolitis
Left lower lobe bacterial pneumonia = Community-acquired pneumonia
a panic attack = Panic disorder
Ruptured ectopic pregnancy = Ectopic pregnancy
Presentation consistent with gout = Gout
actinic keratoses = Actinic keratosis
graft-versus-host disease (GVHD) = Graft versus host disease
Lyme disease = Lyme borreliosis
Peptic ulcer disease (H. pylori) = Peptic ulcer
"""

DIFFERENT = """
Hypothyroidism = Hyperthyroidism
hypomagnesemia = hypermagnesemia
Type 1 diabetes = Type 2 diabetes
Diabetes (type 1) = Diabetes (type 2)
Diabetes insipidus = Diabetes mellitus
Hepatitis A = Hepatitis B
Hepatitis (A) = Hepatitis (B)
Hepatitis = Hepatitis A
Viral meningitis = Bacterial meningitis
Viral or bacterial meningitis = Bacterial meningitis
Stable angina = Unstable angina
Diverticulosis = Diverticulitis
Bronchitis = Bronchiolitis
Acute bronchitis = Chronic bronchitis
AKI = Chronic kidney disease
AML = CML
STEMI = NSTEMI
Hodgkin lymphoma = Non-Hodgkin lymphoma
Pulmonary hypertension = Hypertension
Pseudogout = Gout
Eclampsia = Preeclampsia
Dysphasia = Dysphagia
Urethritis = Ureteritis
Osteoarthritis = Rheumatoid arthritis
Lung cancer = Breast cancer
Cancer = Lung cancer
Fracture = Hip fracture
Wrist fracture = Ankle fracture
Kidney disease = Kidney infection
Left heart failure = Right heart failure
Migraine without aura = Migraine with aura
Anemia due to iron deficiency = Anemia due to B12 deficiency
not appendicitis = Appendicitis
Appendicitis ruled out = Appendicitis
Appendicitis (unlikely) = Appendicitis
Appendicitis: no = Appendicitis
Appendicitis - this is very unlikely here = Appendicitis
No evidence of pneumonia = Pneumonia
Appendicitis, not cholecystitis = Cholecystitis
MI or PE or pneumonia = Pneumonia
MI vs. GERD = Myocardial infarction
Pneumonia, asthma, lung cancer = Pneumonia
Pneumonia (or PE) = Pneumonia
Pneumonia (asthma, COPD, GERD) = Pneumonia
pneumonia asthma gout lupus = Pneumonia
Family history of colon cancer = Colon cancer
all of them = Acute lymphoblastic leukemia
Cushing disease = Cushing syndrome
Heat stroke = Stroke
Tension pneumothorax = Tension headache
Atypical pneumonia = Typical pneumonia
IBS = IBD
acute = Acute appendicitis
Upper GI bleed = Lower GI bleed
Ischemic colitis = Ulcerative colitis
Chest pain without pneumonia = Pneumonia
Hemorrhagic stroke = Ischemic stroke
Alcoholic hepatitis = Viral hepatitis
Lupus nephritis = Lupus
Mitral stenosis = Aortic stenosis
"""


def pairs(table):
    return [line.split(" = ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("name", "accepted"), pairs(SAME))
def test_same_diagnosis(name, accepted):
    assert names_match(name, [accepted])


@pytest.mark.parametrize(("name", "accepted"), pairs(DIFFERENT))
def test_different_diagnosis(name, accepted):
    assert not names_match(name, [accepted])


def test_any_accepted_name_will_do():
    assert names_match("ACS or heart attack", ["Myocardial infarction", "Acute coronary syndrome"])


def test_nothing_matches_nothing():
    assert not names_match("", [""])
    assert not names_match("gout", [])
    assert not names_match("gout " * 100_000, ["gout"])


@settings(derandomize=True, deadline=None)
@given(st.text(), st.text())
def test_any_text_is_safe(name, accepted):
    assert names_match(name, [accepted]) in (True, False)


KEYS = {
    "severe": ["Preeclampsia with severe features", "preeclampsia"],
    "stone": ["Acute gallstone pancreatitis", "pancreatitis"],
    "bipolar": ["Bipolar I disorder", "mania"],
    "drug": ["Substance-induced mood disorder", "drug-induced mania"],
    "delirium": ["Anticholinergic delirium", "delirium"],
    "urine": ["Urinary tract infection", "delirium due to UTI"],
    "other": ["Cauda equina syndrome"],
}


@pytest.mark.parametrize(
    ("slot", "key"),
    [
        ("Pre-eclampsia w/ severe features", "severe"),
        ("mild preeclampsia", ""),
        ("preeclampsia without severe features", ""),
        ("alcoholic pancreatitis", ""),
        ("pancreatitis due to choledocholithiasis", "stone"),
        ("mania due to cannabis", "drug"),
        ("delirium due to Benadryl", "delirium"),
        ("delirium caused by UTI", "urine"),
        ("delirium due to pneumonia", ""),
        ("CES", "other"),
    ],
)
def test_the_best_fitting_key_wins_unless_it_is_contradicted(slot, key):
    assert identify(slot, KEYS) == key
