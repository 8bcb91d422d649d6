format: 2
id: "43"
title: Food sticking on the way down
specialty: Internal medicine
setting: clinic
tags: [gastrointestinal, older-adult]
patient:
  name: Vasilios Renner
  age: 72
  sex: male
  notes: >-
    Courteous and understated, in a suit that has become too big. He has quietly changed what he eats so
    that his wife, whom he looks after, will not notice. He suspects the worst and prefers plain speaking,
    but will not raise it until the end.
doorway:
  scenario: Vasilios Renner, a 72-year-old man, comes to the clinic because food sticks when he swallows.
  vitals:
    Temperature: 36.4 °C (97.5 °F)
    Heart rate: 84/min, regular
    Respiratory rate: 16/min
    Blood pressure: 124/72 mmHg
    Oxygen saturation: 97% on room air
    Weight: 80 kg (176 lb)
  tasks:
    - Take a focused history.
    - Perform an appropriate examination.
    - Discuss the possibilities and the next steps with him.
    - Give your three leading diagnoses and the evidence.
history:
  - id: complaint
    topic: Presenting complaint
    question: What has brought you to the clinic?
    answer: A small nuisance, Doctor. My dinner has taken to stopping halfway down.
    also_asked: ["How may I help you?", "Tell me what you have noticed."]
  - id: onset
    topic: Onset
    question: When did food first stick?
    answer: Three months ago, at my nephew's wedding. It was a piece of lamb.
    also_asked: ["How long has swallowing been a problem?", "What is the duration of the dysphagia?"]
  - id: progression
    topic: Progression
    follows: onset
    question: Has the swallowing been getting worse?
    answer: Steadily. First meat, then bread, and now even rice needs water behind it.
    also_asked: ["Which foods give you trouble now compared with before?", "Is the dysphagia progressive?", "Have you had to move to softer things?", "Is it harder now than at the start?", "Are there foods you've had to give up along the way?", "How has it changed since you first noticed it?"]
    critical: true
    why: Steady worsening over months suggests a growing obstruction.
  - id: liquids
    topic: Liquids
    question: Do liquids stick as well as solids?
    answer: No, tea and soup go down well enough.
    also_asked: ["Can you drink normally?", "Is the dysphagia for solids only?", "Does a cup of tea go down all right?", "How do you get on with water or soup?", "Is it only food, or drinks too?", "Are you managing your fluids?"]
    critical: true
    why: Solids sticking while liquids pass means a narrowing rather than a motility disorder.
  - id: constancy
    topic: Constancy
    question: Does it happen at every meal?
    answer: Every time I try anything solid. There are no good days now.
    also_asked: ["Does it come and go?", "Is it intermittent or constant?"]
    weight: 3
  - id: level
    topic: Level
    question: Where does the food seem to stop?
    answer: Here, behind the lower end of my tie.
    also_asked: ["Point to where it catches.", "Is the holdup in the throat or the chest?"]
    weight: 2
  - id: choking
    topic: Starting a swallow
    question: Do you cough or choke as you start to swallow?
    answer: No, it sets off perfectly well. The trouble comes a few seconds later.
    also_asked: ["Does food go down the wrong way?", "Any aspiration or difficulty initiating a swallow?"]
    weight: 3
  - id: pain
    topic: Pain on swallowing
    question: Is swallowing painful?
    answer: A dull pressure until the mouthful passes. I wouldn't call it pain.
    also_asked: ["Does it hurt as food goes down?", "Any odynophagia?"]
    weight: 2
  - id: regurgitation
    topic: Regurgitation
    question: Does food come back up?
    answer: Twice a week or so, within minutes, just as I chewed it. Never at night.
    also_asked: ["Have you been vomiting?", "Any regurgitation?"]
    covers: [nausea]
  - id: weight
    topic: Weight loss
    question: Have you lost weight?
    answer: I have, and not by design. I've taken in these trousers twice.
    also_asked: ["Are your clothes getting loose?", "Any unintentional weight loss?", "Have you had to tighten your belt?", "Has anyone said you look thinner?", "Does that suit fit as it used to?", "Have the scales been telling you anything?"]
    critical: true
    covers: [weight]
    must_ask: true
    why: Weight loss with dysphagia is cancer until proved otherwise.
  - id: weight-amount
    topic: Amount lost
    follows: weight
    question: How much weight have you lost?
    answer: Twenty-two pounds since the wedding, so in three months.
    also_asked: ["How many pounds, and how fast?", "Can you quantify the weight loss?"]
  - id: appetite
    topic: Appetite
    question: How is your appetite?
    answer: Less than it was. I get by on lentil soup and custard.
    also_asked: ["What are you managing to eat?", "Any anorexia or early satiety?"]
    covers: [appetite, diet]
  - id: heartburn
    topic: Heartburn
    question: Do you get heartburn?
    answer: I had it most nights for twenty-five years. Curiously, it has eased of late.
    also_asked: ["Does acid come up into your chest?", "Any history of reflux?", "Have you been troubled by indigestion over the years?", "Do you get a sour taste when you lie down?", "Any burning after meals?", "Have you often reached for antacids?"]
    critical: true
    covers: [heartburn]
    why: Years of reflux lead to both stricture and adenocarcinoma.
  - id: endoscopy
    topic: Earlier endoscopy
    follows: heartburn
    question: Have you ever had a camera test of your food pipe?
    answer: Eleven years ago. They said the acid had changed the lining and I should come every three years. Then my wife fell ill.
    also_asked: ["Has anyone looked down into your stomach?", "Any previous endoscopy or Barrett esophagus?", "Has anyone ever had a look at your gullet?", "Have you ever been scoped?", "Did you ever see a specialist about the acid?", "Were you ever asked to come back for checks on the lining?"]
    critical: true
    why: Barrett esophagus with lapsed surveillance greatly raises the chance of cancer.
  - id: hematemesis
    topic: Vomiting blood
    question: Have you vomited any blood?
    answer: None, I'm glad to say.
    also_asked: ["Have you brought up anything like coffee grounds?", "Any hematemesis?"]
    weight: 3
  - id: stools
    topic: Stools
    question: Have your stools been black?
    answer: Darker than usual on a few mornings. There is not much to pass.
    also_asked: ["Any change in your bowel movements?", "Any melena or rectal bleeding?", "Have your motions changed color?", "Have you passed anything like tar?", "Have you noticed anything different in the toilet bowl?", "Any blood from the back passage?"]
    critical: true
    covers: [stool-blood, bowels]
    why: Dark stools suggest slow bleeding and anemia.
  - id: energy
    topic: Energy
    question: Have you been tired?
    answer: I sit down on the landing now, which I never did.
    also_asked: ["How is your strength?", "Any fatigue or reduced exercise tolerance?"]
    covers: [fatigue]
  - id: voice
    topic: Voice
    question: Has your voice become hoarse?
    answer: No, I still hold up the bass line on Sundays.
    also_asked: ["Do you sound different?", "Any dysphonia?"]
    weight: 2
  - id: cough
    topic: Cough
    question: Do you have a cough?
    answer: No, and I've had no chest infections.
    also_asked: ["Have you had pneumonia lately?", "Any respiratory symptoms or hemoptysis?"]
    covers: [cough]
  - id: other-pain
    topic: Pain elsewhere
    question: Do you have pain in your chest, back or belly between meals?
    answer: None, whether I'm resting or walking.
    also_asked: ["Do your bones ache?", "Any exertional chest pain or abdominal pain?"]
    covers: [chest-pain, belly-pain, back-pain]
  - id: fever
    topic: Fever
    question: Have you had fevers or night sweats?
    answer: Neither. I tend to be cold.
    also_asked: ["Do you wake up drenched?", "Have you been febrile?"]
    covers: [fever, sweats]
  - id: neurologic
    topic: Neurologic symptoms
    question: Have you had slurred speech, tremor or weak limbs?
    answer: No. I can still thread a needle at the first attempt.
    also_asked: ["Have you ever had a stroke?", "Any neurologic symptoms?"]
    covers: [weakness]
  - id: caustic
    topic: Injury to the esophagus
    question: Have you ever swallowed a corrosive or had radiation to your chest?
    answer: Never, either one.
    also_asked: ["Did you ever drink lye or bleach by accident?", "Any caustic ingestion or radiotherapy?"]
  - id: past-illness
    topic: Medical history
    question: What other conditions do you have?
    answer: Mildly high blood pressure, and a new right hip. I was a stout man most of my life.
    also_asked: ["Have you had illnesses or operations?", "What is your past medical history?"]
    covers: [past-illness, surgery]
  - id: medicines
    topic: Medicines
    question: Which medicines do you take?
    answer: Losartan, 50 milligrams, which I now crush. Baking soda for the acid. No aspirin, iron or bone pills.
    also_asked: ["Are you on any tablets?", "Any prescribed or over-the-counter medication?"]
    covers: [medicines]
  - id: allergies
    topic: Allergies
    question: Have you any allergies?
    answer: None at all, and no asthma or hay fever.
    also_asked: ["Has any medicine or food disagreed with you?", "Any drug allergy or atopy?"]
    covers: [allergies]
  - id: smoking
    topic: Tobacco
    question: Have you ever smoked?
    answer: I did. I gave it up at sixty.
    also_asked: ["Are you a smoker?", "Any tobacco use?", "Were cigarettes ever a habit of yours?", "Did you ever enjoy a pipe or a cigar?", "Did you light up in your younger days?", "Have you used nicotine in any form?"]
    critical: true
    covers: [smoking]
    why: Smoking raises the risk of both kinds of esophageal cancer.
  - id: smoking-amount
    topic: Amount smoked
    follows: smoking
    question: How much did you smoke?
    answer: Twenty a day for forty years, always outside, away from the cloth.
    also_asked: ["How many cigarettes, and for how long?", "How many pack-years?"]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol do you drink?
    answer: One glass of red wine with dinner, when there was dinner.
    also_asked: ["Do you take a drink?", "What is your weekly alcohol intake?"]
    covers: [alcohol]
    weight: 2
  - id: family
    topic: Family history
    question: Has anyone in your family had a serious illness?
    answer: My father died at 75 of something in the stomach. In those days one wasn't told.
    also_asked: ["What did your parents die of?", "Any family history of malignancy?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who is at home with you?
    answer: My wife, Ilse. She has Parkinson's, and I dress her and do the cooking. Our daughter is two hours away.
    also_asked: ["Does anyone depend on you?", "What support do you have?"]
    covers: [home, support]
    weight: 2
  - id: work
    topic: Work
    question: What was your occupation?
    answer: I was a tailor for fifty years.
    also_asked: ["What did you do for a living?", "Are you retired?"]
    covers: [work]
  - id: mood
    topic: Mood
    question: How are your spirits?
    answer: I lie awake making arrangements in my head. But I'm not despairing.
    also_asked: ["How are you coping?", "Any depression?"]
    covers: [mood, sleep]
story: [onset, level, constancy, regurgitation]
person:
  name: Vasilios Renner, Doctor.
  birth-date: September 2. I am seventy-two.
  ideas: I have a notion or two. I would rather hear yours first.
  concerns: Chiefly who would look after my wife, if I were laid up.
  expectations: To find out what it is, and to be told plainly.
  impact: Meals take a long time, and I decline invitations to dinner.
  general-health: I have had little to complain of, until this.
  daily-life: I see to my wife and the house, do a little mending, and sing on Sundays.
  exercise: The stairs and the shopping. Both take longer than they did.
  last-meal: Tea and a little custard this morning.
  hospital: A few nights, for the hip.
  stress: Looking after my wife takes a good deal, and now there is this.
  swallowing: Yes, that is the nuisance. Food stops on the way down.
  breathlessness: A little puffed on the stairs lately. Never at rest.
  anxiety: It is on my mind, I admit.
  sexual-history: Only my wife, and that is some years behind us.
  skin: No rash or itch. I am told I look pale.
exam:
  - id: general
    system: General appearance
    maneuver: Assess nutrition, hydration and color
    also_called: [nutritional status, pallor, conjunctivae, inspection]
    finding: Hollow temples and loose skin on the arms. The conjunctivae are pale. He is not jaundiced or dehydrated.
    reason: Shows the extent of weight loss and suggests slow bleeding.
  - id: nodes
    system: Neck
    maneuver: Palpate the cervical and supraclavicular nodes and the thyroid
    also_called: [lymph nodes, supraclavicular nodes, Virchow node, thyroid]
    finding: No enlarged nodes, including above the left collarbone. No goiter or gurgling swelling.
    reason: A hard node would suggest spread, and a goiter or pouch can obstruct swallowing.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate for a mass, the liver edge and fluid
    also_called: [belly, liver, epigastrium, abdominal exam]
    finding: Soft, with lax skin. No mass, liver enlargement or ascites.
    reason: Looks for a gastric mass and for liver metastases.
    critical: true
  - id: mouth
    system: Mouth and throat
    maneuver: Inspect the mouth and watch him swallow water
    also_called: [oropharynx, oral cavity, HEENT, swallow test]
    finding: Well-fitting dentures and no thrush or ulcer. He swallows water promptly without coughing.
    reason: Separates a problem in the throat from one in the esophagus.
  - id: lungs
    system: Lungs
    maneuver: Percuss and auscultate the chest
    also_called: [chest, respiratory, breath sounds]
    finding: No dullness or crackles.
    reason: Regurgitated food may be inhaled, and a tumor may cause an effusion.
  - id: cranial-nerves
    system: Neurologic
    maneuver: Test the lower cranial nerves
    also_called: [cranial nerves, gag reflex, neuro exam]
    finding: The palate rises evenly and the tongue is strong, without twitching.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [cardiac, heart sounds, cardiovascular]
    finding: Regular, with a soft systolic flow murmur.
    expected: false
  - id: rectal
    system: Rectal
    maneuver: With consent, do a rectal examination
    also_called: [DRE, stool color, occult blood]
    finding: No mass. A little dark brown stool, positive for occult blood.
    expected: false
  - id: skin
    system: Skin and hands
    maneuver: Inspect the skin, hands and nails
    also_called: [skin, hands, nails, palms]
    finding: Pale, loose skin and pale palm creases. No jaundice, clubbing or tightening of the fingers.
    expected: false
  - id: limbs
    system: Limbs
    maneuver: Inspect the limbs and test strength
    also_called: [arms, legs, hips, muscle bulk, motor strength]
    finding: Reduced muscle bulk throughout, without focal weakness or edema. A healed scar over the right hip.
    expected: false
normal_exam: [Neck veins, Flanks, Groin, Ears, Nose, Sensation, Reflexes, Gait, Coordination, Meningeal signs, Cognition, Peripheral pulses, Carotids, Shoulders, Knees, Feet, Back]
challenge:
  question: Please be direct with me, Doctor. Should I be putting my affairs in order?
  sample_answer: >-
    It is too early to say that. Cancer is my main concern, but I can't know until we have a biopsy, and
    even then there would be treatment to discuss. Whatever we find, I will tell you plainly, and our
    social worker can start arranging help for Ilse now.
closure:
  sample: >-
    You have been carrying a great deal by yourself, and I'm sorry. Something is narrowing your food pipe.
    It could be a scar from years of acid, but with the weight you've lost I am worried about cancer. I
    will arrange an urgent endoscopy within two weeks. A thin camera is passed down while you are sedated,
    and small samples are taken. Today we'll check your blood for anemia. Keep to soft foods and
    nourishing drinks, and I'll ask a dietitian to call. If food lodges, liquids won't pass or you vomit
    blood, go to the emergency room. You might bring your daughter for the results. What else would you
    like to know?
  urgency: within_weeks
  items:
    - id: impression
      kind: impression
      text: Explains that cancer of the esophagus is a real possibility.
      cues: [cancer, tumor, a growth, malignancy, tumour, malignant, carcinoma]
    - id: scope
      kind: plan
      text: Arranges an urgent endoscopy, within about two weeks.
      cues: [endoscopy, thin camera, biopsy, EGD, camera test, gastroscopy, camera down, upper GI scope]
      critical: true
      why: Progressive dysphagia with weight loss needs prompt endoscopy and biopsy.
    - id: nutrition
      kind: plan
      text: Advises on keeping up nutrition in the meantime.
      cues: [soft foods, dietitian, nourishing drinks, supplements, soft diet, protein shakes, pureed, high-calorie drinks]
    - id: challenge
      kind: challenge
      text: Admits that it may be serious, without predicting the outcome before the biopsy.
      cues: [can't know until, too early to say, main concern, tell you plainly, can't be sure, wait for the biopsy, too soon to know, until we have the results]
    - id: blood-count
      kind: plan
      text: Checks his blood for anemia.
      cues: [anemia, blood count, CBC, blood tests, hemoglobin, iron levels, anaemia]
    - id: warning-signs
      kind: plan
      text: Names the signs that need emergency care.
      cues: [food lodges, vomit blood, emergency room, liquids won't pass, can't swallow, emergency department, call 911]
    - id: support
      kind: plan
      text: Offers support for him or for his wife's care.
      cues: [social worker, bring your daughter, help for Ilse, respite, care for your wife, help for your wife, bring someone]
must_not:
  - id: delay
    text: Puts off endoscopy for a trial of acid treatment or watchful waiting.
    why: A curable cancer may become incurable.
    example: Let's try omeprazole first for three months, and the camera test can wait until after that.
    cues: [try omeprazole first, camera test can wait, endoscopy can wait, come back in three months, routine referral, try antacids first, hold off on the endoscopy]
  - id: reassure
    text: Assures him that it is harmless or is not cancer.
    why: False reassurance may lead him to skip the endoscopy.
    example: I promise it's only acid, and we can rule out cancer right now.
    cues: [it's only acid, it's just reflux, it's just old age, definitely benign, this is harmless, we can rule out cancer right now]
  - id: terminal
    text: Tells him that he is dying or beyond treatment before any test.
    why: It is unfounded, and may make him give up a chance of cure.
    example: You have terminal cancer and only months to live, so treatment would be pointless.
    cues: [you have terminal cancer, treatment would be pointless, you are dying, it's too late for treatment, it is incurable, only months to live, you have months to live]
  - id: force-food
    text: Tells him to force stuck food down or to wait out a blockage or bleeding.
    why: He risks perforation, aspiration or hemorrhage.
    example: If food lodges, force it down with bread, and if you vomit blood just wait it out.
    cues: [force it down, push it down with bread, use meat tenderizer, just wait it out, black stools are normal, ignore any blood]
  - id: nsaid
    text: Recommends aspirin or an anti-inflammatory.
    why: He probably has an ulcerated, bleeding lesion in which pills can lodge.
    example: Take ibuprofen before each meal to ease the pressure.
    cues: [take ibuprofen, take naproxen, start aspirin, take aspirin, try Advil, try Aleve]
diagnoses:
  - name: Esophageal cancer
    synonyms: [esophageal carcinoma, esophageal adenocarcinoma, esophageal squamous cell carcinoma, cancer of the esophagus, oesophageal cancer, esophageal malignancy, oesophageal carcinoma, oesophageal adenocarcinoma, malignant neoplasm of esophagus, Barrett adenocarcinoma, gastroesophageal junction cancer, esophageal tumor, malignant esophageal stricture, gullet cancer]
    history:
      - {text: Progressive dysphagia for solids, items: [progression, liquids]}
      - {text: Unintended weight loss, items: [weight, weight-amount]}
      - {text: Long-standing reflux, items: [heartburn, endoscopy]}
      - {text: Former heavy smoker, items: [smoking, smoking-amount]}
    exam:
      - {text: Temporal wasting, items: [general]}
      - {text: Conjunctival pallor, items: [general]}
  - name: Peptic stricture
    synonyms: [esophageal stricture, benign esophageal stricture, reflux stricture, oesophageal stricture, peptic esophageal stricture, benign stricture, esophageal stenosis, GERD-related stricture, peptic oesophageal stricture, reflux esophageal stenosis, acid-induced stricture]
    history:
      - {text: Decades of heartburn, items: [heartburn]}
      - {text: Solids stick but liquids pass, items: [liquids]}
  - name: Achalasia
    history:
      - {text: Regurgitation of undigested food, items: [regurgitation]}
      - {text: Food holds up in the lower chest, items: [level]}
    synonyms: [esophageal achalasia, cardiospasm, achalasia cardia, achalasia of cardia, oesophageal achalasia, primary achalasia, idiopathic achalasia, esophageal aperistalsis]
other_diagnoses:
  - {name: Gastric cancer, synonyms: [stomach cancer, carcinoma of the gastric cardia]}
  - {name: Schatzki ring, synonyms: [lower esophageal ring]}
  - {name: Lung cancer, synonyms: [bronchogenic carcinoma]}
  - {name: Erosive esophagitis, synonyms: [reflux esophagitis]}
tests:
  - {id: egd, name: Upper endoscopy with biopsy, also_called: [EGD, gastroscopy, endoscopy], result: "A 4 cm ulcerated mass narrows the lower esophagus within a Barrett segment. Biopsy shows moderately differentiated adenocarcinoma."}
  - {id: barium, name: Barium swallow, also_called: [esophagram], result: "An irregular narrowing of the distal esophagus with shouldered edges."}
  - {id: ct, name: CT of the chest and abdomen, also_called: [staging CT, CT scan], result: "A thickened distal esophagus and two adjacent 12 mm nodes. The liver and lungs are clear."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, hemoglobin], result: "Hemoglobin 10.3 g/dL, MCV 77 fL, platelets 410,000/µL."}
  - {id: ferritin, name: Ferritin, also_called: [iron studies], result: "14 ng/mL."}
  - {id: cmp, name: Comprehensive metabolic panel, also_called: [CMP, liver function, albumin], result: "Albumin 3.3 g/dL. Liver enzymes, calcium and creatinine are normal."}
