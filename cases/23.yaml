id: "23"
title: Pain in the upper belly
specialty: Emergency medicine
setting: emergency
tags: [gastrointestinal]
patient:
  name: Nestor Jablonski
  age: 49
  sex: male
  notes: >-
    Hunched forward over a basin, answering in short bursts. Polite until he feels accused of
    drinking, which killed his father. He would like something for the pain.
doorway:
  scenario: Nestor Jablonski, a 49-year-old man, comes to the emergency department with upper abdominal pain.
  vitals:
    Temperature: 37.7 °C (99.9 °F)
    Heart rate: 108/min, regular
    Respiratory rate: 20/min
    Blood pressure: 132/80 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a focused history.
    - Say what you would examine and why.
    - Explain the likely cause and the first steps in treatment.
    - List three diagnoses with supporting findings.
history:
  - id: complaint
    topic: Presenting complaint
    question: What brought you in tonight?
    answer: My stomach. I've never had pain like it. Sorry, I can't sit back.
    also_asked: ["Tell me what's wrong.", "What is your chief complaint?"]
  - id: onset
    topic: Onset
    question: When did the pain start?
    answer: Seven hours ago, a bit after dinner. It took about half an hour to get this bad.
    also_asked: ["How long have you been hurting?", "Was the onset sudden or gradual?"]
  - id: meal
    topic: Last meal
    follows: onset
    question: What had you eaten?
    answer: Fried perch and fries at the fire hall. Nothing since. Everyone else is fine.
    also_asked: ["Did it follow a greasy meal?", "When was your last oral intake?"]
  - id: site
    topic: Site
    question: Where is the pain?
    answer: High up in the middle, under the breastbone.
    also_asked: ["Show me where it hurts.", "What is its location?"]
  - id: radiation
    topic: Radiation
    question: Does the pain go anywhere else?
    answer: Straight through to my back.
    also_asked: ["Do you feel it in your back or shoulder?", "Does it radiate?"]
    critical: true
  - id: character
    topic: Character
    question: What does it feel like?
    answer: A drill. Deep. Not ripping, just boring in.
    also_asked: ["Is it sharp, burning or tearing?", "Describe the quality of the pain."]
  - id: pattern
    topic: Pattern
    question: Is it constant, or does it come and go?
    answer: Constant. Not one minute off.
    also_asked: ["Does it come in waves?", "Is it colicky?"]
  - id: severity
    topic: Severity
    question: How bad is it from zero to ten?
    answer: Nine.
    also_asked: ["How much does it hurt?", "Rate the severity for me."]
  - id: better
    topic: Relieving factors
    question: Does anything ease it?
    answer: Leaning forward, a little. Antacids did nothing.
    also_asked: ["Is any position more comfortable?", "Any relieving factors?"]
  - id: worse
    topic: Aggravating factors
    question: What makes it worse?
    answer: Lying flat. Even a sip of water.
    also_asked: ["Does eating or lying down hurt more?", "Any exacerbating factors?"]
  - id: vomiting
    topic: Vomiting
    question: Have you vomited?
    answer: Five or six times. It doesn't help.
    also_asked: ["Have you been throwing up?", "Any nausea or emesis?"]
  - id: vomit-blood
    topic: Blood in vomit
    follows: vomiting
    question: Was there blood in the vomit?
    answer: No. Dinner, then yellow stuff.
    also_asked: ["Did it look like coffee grounds?", "Any hematemesis?"]
    critical: true
  - id: earlier
    topic: Earlier attacks
    question: Have you had pain like this before?
    answer: Smaller ones. Four since summer, under the right ribs, after pizza or wings.
    also_asked: ["Is this the first time?", "Any previous episodes after fatty food?"]
    critical: true
  - id: earlier-length
    topic: Length of earlier attacks
    follows: earlier
    question: How long did those earlier attacks last?
    answer: An hour or two, then gone. So I never had it looked at.
    also_asked: ["Did the old ones pass by themselves?", "What was the duration of the previous episodes?"]
  - id: jaundice
    topic: Jaundice
    question: Have your eyes or skin turned yellow?
    answer: My wife thought my eyes looked off, under these lights.
    also_asked: ["Has anyone said you look yellow?", "Any jaundice?"]
  - id: urine
    topic: Urine
    question: Has your urine changed?
    answer: Dark tonight, like iced tea. Not much of it. No burning.
    also_asked: ["What color is your pee?", "Any urinary symptoms?"]
  - id: stools
    topic: Stools
    question: How have your bowel movements been?
    answer: Normal this morning. Brown, not black. I'm passing gas.
    also_asked: ["Any diarrhea or tarry stools?", "Any melena or constipation?"]
  - id: fever
    topic: Fever
    question: Have you had fever or shaking chills?
    answer: Sweaty from the pain. No chills.
    also_asked: ["Have you been shivering?", "Any rigors?"]
    critical: true
  - id: chest
    topic: Chest pain
    question: Do you have chest pain?
    answer: No. Nothing in the chest, arm or jaw.
    also_asked: ["Any pressure over your heart?", "Any angina?"]
    critical: true
  - id: breathing
    topic: Breathing
    question: Are you short of breath?
    answer: No. A big breath hurts my belly, is all.
    also_asked: ["Can you catch your breath?", "Any dyspnea?"]
  - id: weight
    topic: Weight
    question: Has your weight changed lately?
    answer: Down forty pounds in eight months. On purpose, with those diet shakes.
    also_asked: ["Have you been dieting?", "Any rapid weight loss?"]
  - id: injury
    topic: Injury
    question: Have you had a blow to the belly?
    answer: No, nothing hit me.
    also_asked: ["Any accidents or falls?", "Any abdominal trauma?"]
  - id: past-illness
    topic: Past illness
    question: Do you have any medical conditions?
    answer: Heartburn sometimes. Sugar and cholesterol were okay at my physical.
    also_asked: ["Any ulcers, diabetes or high triglycerides?", "What is your medical history?"]
  - id: surgery
    topic: Operations
    question: Have you had any operations or procedures?
    answer: None. No scopes. I've got all my parts.
    also_asked: ["Do you still have your gallbladder?", "Any surgery or endoscopy?"]
  - id: medicines
    topic: Medicines
    question: What medicines do you take?
    answer: Naproxen for my shoulder, about twice a week. No weight-loss shots.
    also_asked: ["Any pills or injections?", "Do you use NSAIDs or other medications?"]
  - id: allergies
    topic: Allergies
    question: Are you allergic to any drugs?
    answer: No. Give me whatever you've got.
    also_asked: ["Ever reacted badly to a medicine?", "Any known allergies?"]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: None. Not ever. You're the third person to ask.
    also_asked: ["Were you drinking tonight?", "Any binges or regular alcohol use?"]
    critical: true
  - id: smoking
    topic: Tobacco and drugs
    question: Do you smoke or take drugs?
    answer: Quit cigarettes at thirty. No drugs. They test us.
    also_asked: ["Any cigarettes or street drugs?", "Any tobacco or substance use?"]
  - id: family
    topic: Family history
    question: What runs in your family?
    answer: Mom and my sister had their gallbladders out. Dad drank himself to death.
    also_asked: ["Do relatives have stomach trouble?", "Any family history of gallstones?"]
  - id: work
    topic: Occupation
    question: What is your line of work?
    answer: I run a tower crane.
    also_asked: ["What do you do?", "What is your occupation?"]
exam:
  - id: abdomen
    system: Abdomen
    maneuver: Listen and palpate, testing for guarding, rebound and Murphy's sign
    also_called: [abdominal exam, belly, Murphy's sign, bowel sounds]
    finding: Very tender in the epigastrium, with voluntary guarding, and mildly so under the right ribs. No rigidity, rebound or pulsatile mass. Murphy's sign negative. Quiet bowel sounds.
    reason: Locates the inflammation and looks for perforation or an inflamed gallbladder.
    critical: true
  - id: general
    system: General appearance
    maneuver: Assess alertness, hydration and perfusion
    also_called: [general look, volume status, capillary refill]
    finding: Alert and sweating, bent forward. Dry mouth. Capillary refill two seconds.
    reason: Vomiting and fluid shifts can lead to shock.
  - id: eyes
    system: Eyes
    maneuver: Inspect the sclerae
    also_called: [scleral icterus, check for jaundice, conjunctivae]
    finding: Faintly yellow sclerae.
    reason: Jaundice suggests a stone in the bile duct.
  - id: lungs
    system: Lungs
    maneuver: Percuss and listen at the bases
    also_called: [chest exam, breath sounds, respiratory]
    finding: Shallow breaths, but clear and resonant.
    reason: An effusion or lung injury would mark a severe attack.
  - id: heart
    system: Heart
    maneuver: Listen to the heart and compare pulses
    also_called: [cardiovascular exam, heart sounds, peripheral pulses]
    finding: Fast and regular with no murmur. Radial and femoral pulses are equal.
    reason: A heart attack or aortic dissection can present with epigastric and back pain.
  - id: skin
    system: Skin
    maneuver: Inspect the flanks and navel
    also_called: [Cullen's sign, Grey Turner's sign, flank bruising]
    finding: No bruising, spider veins or xanthomas.
    expected: false
  - id: back
    system: Back
    maneuver: Percuss over the kidneys
    also_called: [CVA tenderness, renal angle, spine]
    finding: No tenderness over the kidneys or spine.
    expected: false
challenge:
  question: My dad went into this hospital with his belly and never came out. Is that where I'm headed?
  sample_answer: >-
    I'm sorry about your father; no wonder you're scared. This can be serious, and a few people get
    very sick, so we will watch you closely. Most people recover in about a week, and I see no sign
    so far that your organs are failing.
closure:
  sample: >-
    Mr. Jablonski, I can see how much this hurts, and I believe you about the alcohol. I think a
    gallstone has slipped out of your gallbladder and inflamed the pancreas, a digestive gland behind
    the stomach. We'll give you strong pain medicine now, something for the sickness, and fluids
    through a vein. We'll do blood tests, a heart tracing and an ultrasound. You'll need to stay in
    the hospital. If a stone is stuck, we can remove it with a thin camera passed through the mouth.
    A surgeon will talk with you about taking out the gallbladder, so that this doesn't happen again.
    Is there anything you want to ask?
  items:
    - id: impression
      kind: impression
      text: Explains that a gallstone has probably inflamed the pancreas.
      cues: [inflamed the pancreas, pancreatitis, gallstone, inflamed pancreas]
    - id: plan-treatment
      kind: plan
      text: Starts pain relief and intravenous fluids.
      cues: [pain medicine, IV fluids, fluids through a vein, pain relief]
    - id: plan-tests
      kind: plan
      text: Orders blood tests and an ultrasound.
      cues: [ultrasound, lipase, blood tests, scan]
    - id: plan-admission
      kind: plan
      text: Admits him, with a view to gallbladder surgery.
      cues: [stay in the hospital, admit, surgeon, remove your gallbladder]
    - id: challenge
      kind: challenge
      text: Says that it can be serious, but that most people recover.
      cues: [most people recover, can be serious, watch you closely, monitor you closely]
diagnoses:
  - name: Acute gallstone pancreatitis
    synonyms: [gallstone pancreatitis, biliary pancreatitis, acute pancreatitis, pancreatitis]
    history:
      - {text: Epigastric pain radiating to the back, items: [radiation]}
      - {text: Eased by leaning forward, items: [better]}
      - {text: Earlier attacks after fatty meals, items: [earlier]}
      - {text: Repeated vomiting, items: [vomiting]}
    exam:
      - {text: Epigastric tenderness, items: [abdomen]}
      - {text: Scleral icterus, items: [eyes]}
      - {text: Tachycardia, items: [doorway, heart]}
  - name: Acute cholecystitis
    synonyms: [cholecystitis, inflamed gallbladder]
    history:
      - {text: Pain after a fatty meal, items: [meal]}
      - {text: Earlier right upper quadrant attacks, items: [earlier]}
    exam:
      - {text: Right upper quadrant tenderness, items: [abdomen]}
  - name: Peptic ulcer disease
    synonyms: [PUD, peptic ulcer, perforated peptic ulcer, duodenal ulcer]
    history:
      - {text: Naproxen use, items: [medicines]}
      - {text: Severe epigastric pain, items: [site, severity]}
    exam:
      - {text: Epigastric guarding, items: [abdomen]}
other_diagnoses:
  - {name: Choledocholithiasis, synonyms: [common bile duct stone]}
  - {name: Acute cholangitis, synonyms: [ascending cholangitis]}
  - {name: Myocardial infarction, synonyms: [heart attack, MI, acute coronary syndrome]}
  - {name: Biliary colic, synonyms: [symptomatic cholelithiasis, gallstones]}
  - {name: Aortic dissection, synonyms: [dissecting aortic aneurysm]}
tests:
  - {id: lipase, name: Lipase, also_called: [pancreatic enzymes], result: "2,860 U/L (13 to 60)."}
  - {id: liver, name: Liver panel, also_called: [LFTs, bilirubin], result: "ALT 348 U/L, AST 291 U/L, alkaline phosphatase 176 U/L, bilirubin 3.0 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC], result: "White cells 11,700/µL, hematocrit 46%, platelets 262,000/µL."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes, calcium], result: "BUN 21 mg/dL, creatinine 1.1 mg/dL, potassium 3.6 mmol/L, glucose 138 mg/dL, calcium 8.9 mg/dL."}
  - {id: triglycerides, name: Triglycerides, also_called: [lipid panel], result: "154 mg/dL."}
  - {id: ultrasound, name: Abdominal ultrasound, also_called: [right upper quadrant ultrasound, gallbladder scan], result: "Many small stones in a thin-walled gallbladder. Common bile duct 8 mm. The visible pancreas is swollen."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus tachycardia at 106/min, with no ST change."}
